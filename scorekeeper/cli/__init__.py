"""The command line: arguments in, text out."""

import importlib
import io
import sys
from typing import Any

import click

from scorekeeper.cli.common import escaped, system_language
from scorekeeper.i18n import language
from scorekeeper.i18n.refusals import explain
from scorekeeper.rules.errors import Refusal

# Each command's module is imported only when it runs, so `check` does not wait for Flask.
COMMANDS = {
    "serve": "serve:serve",
    "site": "site:site",
    "sheet": "sheet:sheet",
    "check": "check:check",
    "games": "data:games",
    "export": "data:export",
    "import": "data:import_file",
    "backup": "data:backup",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, name = COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(importlib.import_module(f"{__name__}.{module}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        token = language.set(system_language())
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            click.echo(escaped(explain(refusal)), err=True)
            ctx.exit(2)
        finally:
            language.reset(token)


@click.group("scorekeeper", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="scorekeeper")
def main() -> None:
    """Romanian Whist: keep score on a phone, print score sheets, check the totals."""
    for stream in (sys.stdout, sys.stderr):
        # A console without Romanian letters should still get its answer.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
