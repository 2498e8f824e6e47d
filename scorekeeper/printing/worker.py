"""The child process of `Printer`."""

from scorekeeper.child import work_as_child
from scorekeeper.printing.render import render

if __name__ == "__main__":
    work_as_child(render)
