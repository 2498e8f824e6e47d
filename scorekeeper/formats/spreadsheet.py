"""Read a written sheet from a grid."""

import re
from dataclasses import replace
from itertools import pairwise

from scorekeeper.audit.written import Figures, WrittenRound, WrittenSheet
from scorekeeper.formats.grid import NO_VALUE, Grid, cell_name, whole_number
from scorekeeper.formats.headings import Headings, find_headings
from scorekeeper.formats.sheet_notes import SETTINGS_MARK, read_round_notes, read_settings
from scorekeeper.rules.errors import RuleError, Unreadable
from scorekeeper.rules.names import fold
from scorekeeper.rules.schedule import MOST_CARDS

_FOOTER = re.compile(
    r"(grand )?(total\w*|final\w*|sum|suma|score?|punctaj|loc|locul|places?|rank|clasament"
    r"|winner|castigator|results?|rezultat)\b"
)


def read_grid(grid: Grid) -> WrittenSheet:
    """Return the sheet in a grid, or refuse it with the cell at fault."""
    headings = find_headings(grid)
    below = range(headings.rows[-1] + 1, len(grid))
    marked = next((index for index in below if grid[index][0] == SETTINGS_MARK), None)
    settings = {} if marked is None else read_settings(grid[marked], marked)
    body = _body(grid[:marked], headings)
    cards = _cards_column(grid, headings, body)
    rounds = [_round(grid, index, headings, cards) for index in body]
    if rounds and rounds[0].cards in (1, MOST_CARDS) and not any(map(_is_written, rounds)):
        settings.setdefault("variant", f"{rounds[0].cards}-first")
    while rounds and _is_spare(rounds[-1], rounds[-2] if len(rounds) > 1 else None):
        rounds.pop()
    try:
        return WrittenSheet([player.name for player in headings.players], rounds, **settings)
    except RuleError as error:
        if "player" in error.facts:
            error.facts["cell"] = headings.players[error.facts["player"]].cell
        raise


def _body(grid: Grid, headings: Headings) -> list[int]:
    """Return the rows of rounds: no empty row, repeated heading, total row or closing remark."""
    own = [column for player in headings.players for column in player.columns.values()]
    bids = [player.columns["bids"] for player in headings.players]
    labels = [c for c, role in headings.others.items() if role in (None, "cards", "round")]
    repeats = [grid[index] for index in headings.rows]
    body = []
    for index in range(headings.rows[-1] + 1, len(grid)):
        row = grid[index]
        label = fold(next((cell for cell in row if cell), ""))
        if row not in repeats and not _FOOTER.match(label) and any(row[c] for c in own + labels):
            body.append(index)
    # Only below the last round is a row of words a remark; above it, it is a mistake.
    while body and not any(_holds_figure(grid[body[-1]][c]) for c in own + labels):
        if sum(bool(grid[body[-1]][column]) for column in bids) > 1:
            break
        body.pop()
    return [index for index in body if any(grid[index][c] for c in own) or _numbered(grid[index])]


def _holds_figure(text: str) -> bool:
    return text == NO_VALUE or whole_number(text) is not None


def _numbered(row: list[str]) -> bool:
    return any(map(_holds_figure, row))


def _cards_column(grid: Grid, headings: Headings, body: list[int]) -> int | None:
    """Return the column of cards. People head it Round or Game as often as not."""
    for column, role in headings.others.items():
        if role == "cards":
            return column
    for column, role in headings.others.items():
        figures = [n for index in body if (n := whole_number(grid[index][column])) is not None]
        counts_up = all(a < b for a, b in pairwise(figures))
        like_cards = 10 * sum(1 <= n <= MOST_CARDS for n in figures) >= 9 * len(figures)
        if role in (None, "round") and figures and like_cards and not counts_up:
            return column
    return None


def _round(grid: Grid, index: int, headings: Headings, cards: int | None) -> WrittenRound:
    def figure(column: int | None) -> int | None:
        if column is None or not (text := grid[index][column]):
            return None
        if text == NO_VALUE:
            raise Unreadable("formula_without_value", cell=cell_name(index, column))
        if (number := whole_number(text)) is None:
            raise Unreadable("not_a_number", cell=cell_name(index, column), text=text[:40])
        return number

    def figures(role: str) -> Figures:
        return tuple(figure(player.columns.get(role)) for player in headings.players)

    entry = WrittenRound(figure(cards), figures("bids"), figures("tricks"), figures("totals"))
    notes = [grid[index][column] for column, role in headings.others.items() if role == "notes"]
    return replace(entry, **read_round_notes(" ".join(notes)))


def _is_written(row: WrittenRound) -> bool:
    return bool(row.zero) or any(entry is not None for entry in row.bids + row.tricks)


def _is_spare(row: WrittenRound, above: WrittenRound | None) -> bool:
    """Tell whether a last row is unplayed, or only repeats the totals."""
    if _is_written(row):
        return False
    repeated = above is not None and row.totals == above.totals
    return repeated or row.cards is None or not any(row.totals)
