"""`scorekeeper site`."""

from pathlib import Path

import click

from scorekeeper.cli import common
from scorekeeper.i18n import _
from scorekeeper.rules.errors import Refusal
from scorekeeper.web.site import WORKER, site_files


@click.command()
@click.option("-o", "--output", required=True, type=Path, metavar="DIR", help="The folder to fill.")
@common.lang_option
def site(output: Path) -> None:
    """Write the app as plain files, for any https host.

    Opened once, it works on a phone with no server and no signal.
    """
    with common.opening(output):
        if (output / WORKER).exists():
            is_free = b"const ALONE = true" in (output / WORKER).read_bytes()
        else:
            is_free = not any(output.glob("*.html"))
    if not is_free:
        raise Refusal("folder_in_use", path=output)
    for name, data in site_files().items():
        with common.opening(output):
            (output / name).parent.mkdir(parents=True, exist_ok=True)
        common.write_file(output / name, data)
    click.echo(_("Wrote {path}", path=output))
