"""Work that libraries do in temporary files."""

from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.rules.errors import Unavailable


@contextmanager
def using_temporary_files() -> Iterator[None]:
    """Name the failure of a block whose only files are temporary ones."""
    try:
        yield
    except OSError as error:
        raise Unavailable("temporary_file", reason=error.strerror) from error
