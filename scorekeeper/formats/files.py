"""Any file that holds one sheet or one game, told by its content and not by its name."""

import re
from dataclasses import replace
from typing import Any

import msgspec

from scorekeeper.audit.check import audit
from scorekeeper.audit.written import WrittenSheet
from scorekeeper.formats.gamefile import read_game, read_written, write_game
from scorekeeper.formats.spreadsheets.grid import decode, text_grid, workbook_grids
from scorekeeper.formats.spreadsheets.reading import read_grid
from scorekeeper.formats.spreadsheets.writing import game_table, write_csv, write_xlsx
from scorekeeper.rules.errors import Refusal, TooLarge, Unreadable
from scorekeeper.rules.game import Game

LARGEST_FILE = 1 << 20
GAME_FORMATS = ("json", "csv", "xlsx")


def is_json(data: bytes) -> bool:
    """Tell whether a file opens like JSON, in UTF-8 or UTF-16."""
    start = data[:4096].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
    # The second form has something in front, such as a comment, and gets JSON's own message.
    return re.match(rb'\s*(\{|\[\s*([][{"\d]|$))|(?s:.{,200}?)\n\{\s*"\w+":', start) is not None


def within_limit(data: bytes) -> bytes:
    if len(data) > LARGEST_FILE:
        raise TooLarge("file_too_large", limit=LARGEST_FILE >> 10)
    return data


def read_sheet(data: bytes, **rules: Any) -> WrittenSheet:
    """Read JSON, CSV, TSV or XLSX. `rules` replace those that the file gives."""
    if not within_limit(data).strip():
        raise Unreadable("empty_file")
    if is_json(data):
        sheet = read_written(data)
    elif data.startswith(b"PK\x03\x04"):
        sheet = _read_workbook(data)
    else:
        sheet = read_grid(text_grid(decode(data)))
    return replace(sheet, rules=replace(sheet.rules, **rules))


def _read_workbook(data: bytes) -> WrittenSheet:
    found: dict[str, WrittenSheet | Refusal] = {}
    for name, grid in workbook_grids(data).items():
        try:
            found[name] = read_grid(grid)
        except Refusal as refusal:
            if refusal.code != "no_headings":
                found[name] = refusal
    sheets = {name: sheet for name, sheet in found.items() if isinstance(sheet, WrittenSheet)}
    if len(sheets) > 1:
        raise Unreadable("several_tables", tabs=", ".join(sheets))
    first = next(iter((sheets or found).values()), Unreadable("no_headings"))
    if isinstance(first, Refusal):
        raise first
    return first


def read_any_game(data: bytes) -> Game:
    """Read a game file, or a spreadsheet with nothing wrong in it."""
    if is_json(data):
        return read_game(within_limit(data))
    report = audit(read_sheet(data))
    if report.faults or report.game is None:
        raise Unreadable("sheet_not_a_game")
    return report.game


def export_game(game: Game, extension: str) -> bytes:
    """Write a game in one of `GAME_FORMATS`."""
    if extension == "json":
        return msgspec.json.format(write_game(game), indent=0) + b"\n"
    return (write_csv if extension == "csv" else write_xlsx)(game_table(game))
