"""ODS and XLS, through calamine.

It builds every cell between a table's corners, so a small file can ask for gigabytes. It therefore
runs in a child process, with limits on its time and, where the system has one, on its memory.
"""

import io
import json
import subprocess
import sys
from contextlib import suppress

from scorekeeper.formats.spreadsheets.grid import MOST_COLUMNS, MOST_LINES, MOST_TABS, Grid, trimmed
from scorekeeper.rules.errors import TooLarge, Unreadable

_SECONDS, _BYTES, _UNREADABLE = 10, 600 << 20, 3


def is_other_workbook(data: bytes) -> bool:
    return data.startswith(b"\xd0\xcf\x11\xe0") or b"opendocument.spreadsheet" in data[:120]


def other_grids(data: bytes) -> dict[str, Grid]:
    """Return each visible tab by its name."""
    command = [sys.executable, "-m", __name__]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise TooLarge("workbook_too_large") from error
    if done.returncode:
        is_damaged = done.returncode == _UNREADABLE
        raise Unreadable("unknown_file_type") if is_damaged else TooLarge("workbook_too_large")
    return {name: trimmed(rows) for name, rows in json.loads(done.stdout).items()}


def _tabs(data: bytes) -> dict[str, Grid]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book, tabs = CalamineWorkbook.from_filelike(io.BytesIO(data)), dict[str, Grid]()
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible:
            tab = book.get_sheet_by_name(about.name)
            rows, columns = tab.end or (0, 0)
            if rows >= MOST_LINES or columns >= MOST_COLUMNS or len(tabs) == MOST_TABS:
                raise SystemExit(1)
            tabs[about.name] = [
                [str(cell).removesuffix(".0" * isinstance(cell, float))[:999] for cell in row]
                for row in tab.to_python(skip_empty_area=False)
            ]
    return tabs


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_BYTES, _BYTES))
    try:
        json.dump(_tabs(sys.stdin.buffer.read()), sys.stdout)
    except Exception:
        raise SystemExit(_UNREADABLE) from None
