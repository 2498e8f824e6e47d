"""Options and file handling that several commands share."""

import io
import locale
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from scorekeeper.atomic import replacing
from scorekeeper.i18n import LANGUAGES, language
from scorekeeper.rules.errors import Unreadable
from scorekeeper.rules.house import check_choice, parse_rule


def system_language() -> str:
    names = ("SCOREKEEPER_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    wish = next(filter(None, map(os.environ.get, names)), None) or locale.getlocale()[0] or ""
    return "ro" if wish.lower().startswith("ro") else "en"


def _speak(_context: click.Context, _option: click.Parameter, code: str | None) -> None:
    if code is not None:
        check_choice("--lang", code, LANGUAGES)
        language.set(code)


def _rules(
    _context: click.Context, _option: click.Parameter, given: Sequence[str]
) -> dict[str, Any]:
    return {key: parse_rule(key, text) for key, _, text in (rule.partition("=") for rule in given)}


lang_option = click.option(
    "--lang",
    metavar="ro|en",
    callback=_speak,
    is_eager=True,
    expose_value=False,
    help="The language. By default, the system's.",
)
rule_option = click.option(
    "--rule",
    "rules",
    metavar="KEY=VALUE",
    multiple=True,
    callback=_rules,
    help="A house rule, such as streak_bonus=5. May be repeated.",
)
database_option = click.option(
    "--database",
    metavar="PATH_OR_URL",
    envvar="SCOREKEEPER_DATABASE",
    help="An SQLite file or a postgresql:// URL. By default, a file in your data folder.",
)
output_option = click.option(
    "-o", "--output", required=True, type=Path, metavar="FILE", help="The file to write."
)


@contextmanager
def opening(path: Path) -> Iterator[None]:
    """Turn the system's refusal of a file into ours."""
    try:
        yield
    except OSError as error:
        raise Unreadable("cannot_open", path=path, reason=error.strerror) from error


def read_file(path: Path, most: int = -1) -> bytes:
    with opening(path), path.open("rb") as file:
        return file.read(most)


def write_file(path: Path, data: bytes, *, private: bool = False) -> None:
    with opening(path), replacing(path, private=private) as draft:
        draft.write_bytes(data)


def extension_of(path: Path, choices: Sequence[str]) -> str:
    check_choice("-o", path.suffix.lower(), [f".{choice}" for choice in choices])
    return path.suffix.lower()[1:]


def show_qr_code(url: str) -> None:
    import segno

    drawing = io.StringIO()
    segno.make(url, micro=False).terminal(drawing, compact=True, border=2)
    # White on black whatever the terminal's theme, since the blocks draw the light parts.
    for line in drawing.getvalue().splitlines():
        click.secho(line, fg="bright_white", bg="black")


def escaped(text: str) -> str:
    """Spell out control characters, so that a file's text cannot command the terminal."""
    return re.sub(
        r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", lambda c: ascii(c[0])[1:-1], text
    )
