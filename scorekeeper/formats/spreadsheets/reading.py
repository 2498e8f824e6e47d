"""Read a written sheet from a grid."""

import re
from dataclasses import replace
from itertools import pairwise

from scorekeeper.audit.written import Figures, WrittenRound, WrittenSheet
from scorekeeper.formats.spreadsheets.grid import (
    NO_VALUE,
    Grid,
    cell_name,
    figures_in,
    whole_number,
)
from scorekeeper.formats.spreadsheets.headings import Headings, find_headings
from scorekeeper.formats.spreadsheets.notes import SETTINGS_MARK, read_round_notes, read_settings
from scorekeeper.rules.errors import RuleError, Unreadable
from scorekeeper.rules.names import fold
from scorekeeper.rules.round import Opening
from scorekeeper.rules.schedule import MOST_CARDS
from scorekeeper.rules.scoring import round_points

_SUM_ROW = re.compile(r"(grand )?(total\w*|sum|suma)\b")
_CLOSING_ROW = re.compile(
    r"(final\w*|score?|punctaj|loc|locul|places?|rank|clasament|winner|castigator|results?"
    r"|rezultat)\b"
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
    rounds = _without_unplayed_rows(rounds, settings.get("opening"))
    if marked is None and _holds_round_points(rounds):
        raise Unreadable("points_not_totals", cell=headings.players[0].cell)
    sums = [grid[index] for index in below if _SUM_ROW.match(_label(grid[index]))]
    if sums and all("totals" in player.columns for player in headings.players):
        cells = (sums[0][player.columns["totals"]] for player in headings.players)
        settings["total_row"] = tuple(map(whole_number, cells))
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
        if (
            row not in repeats
            and not _is_footer(row, headings)
            and any(row[c] for c in own + labels)
        ):
            body.append(index)
    # Only below the last round is a row of words a remark; above it, it is a mistake.
    while body and not any(_holds_figure(grid[body[-1]][c]) for c in own + labels):
        if sum(bool(grid[body[-1]][column]) for column in bids) > 1:
            break
        body.pop()
    return [index for index in body if any(grid[index][c] for c in own) or _numbered(grid[index])]


def _label(row: list[str]) -> str:
    return fold(next((cell for cell in row if cell), ""))


def _is_footer(row: list[str], headings: Headings) -> bool:
    """Tell a row of totals or places from a round with a note beside it."""
    label = _label(row)
    is_round = all(row[c] for player in headings.players for c in player.columns.values())
    return bool(_SUM_ROW.match(label) or (_CLOSING_ROW.match(label) and not is_round))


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
        figures = figures_in((grid[index] for index in body), column)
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
    return row.is_marked or any(entry is not None for entry in row.bids + row.tricks)


def _without_unplayed_rows(
    rounds: list[WrittenRound], opening: Opening | None
) -> list[WrittenRound]:
    """Drop the unplayed rows at the end, and any row that only restates the totals."""
    kept: list[WrittenRound] = []
    for row in rounds:
        start = opening.totals if opening else (0,) * len(row.totals)
        above = kept[-1].totals if kept else start
        if _is_written(row) or row.totals != above or None in above:
            kept.append(row)
    while kept and not _is_written(kept[-1]) and not any(kept[-1].totals):
        kept.pop()
    return kept


def _holds_round_points(rounds: list[WrittenRound]) -> bool:
    """Tell whether the totals are each round's own points. Awards are the few exceptions."""
    cells = [
        (total == round_points(bid, bid), -MOST_CARDS <= total < 0)
        for row in rounds[1:]
        for bid, total in zip(row.bids, row.totals, strict=True)
        if bid is not None and total is not None
    ]
    hits = sum(hit for hit, _ in cells)
    return hits >= 4 and sum(map(any, cells)) >= 0.8 * len(cells)
