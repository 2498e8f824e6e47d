"""Find a score table's headings in a grid: which columns are whose, and what they hold."""

import re
from dataclasses import dataclass, field

from scorekeeper.formats.spreadsheets.grid import Grid, cell_name, figures_in, whole_number
from scorekeeper.i18n import _
from scorekeeper.rules.errors import Unreadable
from scorekeeper.rules.names import fold
from scorekeeper.rules.schedule import MOST_CARDS

_WORDS = {
    "bids": "bid, bids, bet, bets, call, called, licitat, licitate, licitare, licitatie, pariu, "
    "pariuri, pariat, pariate, anuntat, anuntate, cerut, cerute, maini licitate",
    "tricks": "tricks, trick, tricks taken, tricks won, taken, took, won, made, maini, levate, "
    "luat, luate, facut, facute, maini luate, maini facute",
    "totals": "total, totals, running total, total score, scor total",
    # The running total, unless the player has a column of totals too.
    "points": "score, scores, points, pts, scor, punctaj, puncte, pct",
    "cards": "cards, card, cards dealt, no of cards, number of cards, carti, nr carti, "
    "nr de carti, numar carti, numar de carti",
    # What heads the first column. Its figures tell whether they are cards.
    "round": "round, rounds, rnd, round no, round number, no, nr, nr crt, #, hand, game, deal, "
    "runda, nr runda, joc, jocul, mana, tura, "
    "name, names, player, players, nume, jucator, jucatori",
    "notes": "notes, note, comment, comments, remarks, observatii, obs",
    "other": "dealer, imparte, trump, atu, date, data, sum, suma, check, verificare, "
    "total bids, total tricks, total licitat, total maini",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split(", ")}
_PER_PLAYER = ("bids", "tricks", "totals", "points")
_BETWEEN = " _-–—:/()[]."


@dataclass(slots=True)
class Player:
    """A name, the cell that it stands in, and its columns by role."""

    name: str
    cell: str
    columns: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Headings:
    """`rows` are the heading rows, and `others` the role of each column that is no player's."""

    rows: list[int]
    players: list[Player]
    others: dict[int, str | None]


def role_of(text: str) -> str | None:
    """Return what a heading means, in either language and any case."""
    return _ROLES.get(" ".join(re.findall(r"\w+|#", fold(text[:40]).replace("_", " "))))


def find_headings(grid: Grid) -> Headings:
    """Return the headings, from words such as Bid and Total, or else from names alone."""
    filled = [index for index, row in enumerate(grid) if any(row)]
    # Players called Bid and Total look like headings; the true ones are then right below.
    for place, index in enumerate(filled[:60]):
        after = grid[filled[place + 1]] if place + 1 < len(filled) else []
        if _has_roles(grid[index]) and not _has_roles(after):
            return _from_roles(grid, index, filled[place - 1] if place else None)
    for place, index in enumerate(filled[1:60]):
        if _is_figures(grid[index]) and not _is_figures(grid[filled[place]]):
            return _from_names(grid, filled[place])
    raise Unreadable("no_headings")


def _split(text: str) -> tuple[str, str | None]:
    """Split a heading such as "Ana bid" or "Scor (Ana)" into a name and a role."""
    if (role := role_of(text)) or whole_number(text) is not None or len(text) > 60:
        return "", role
    cuts = [index for index, letter in enumerate(text) if letter in _BETWEEN or letter.isspace()]
    splits = [(text[:cut], text[cut:]) for cut in cuts]
    for name, word in splits + [(tail, head) for head, tail in reversed(splits)]:
        if (role := role_of(word)) in _PER_PLAYER:
            return re.sub(r"['’]s$", "", name.strip(_BETWEEN.replace(".", "") + "\r\n")), role
    return "", None


def _has_roles(row: list[str]) -> bool:
    roles = {_split(cell)[1] for cell in row if cell}
    return "bids" in roles and bool(roles & {"totals", "points", "tricks"})


def _is_figures(row: list[str]) -> bool:
    figures = sum(whole_number(cell) is not None for cell in row)
    return figures >= 2 and 2 * figures > sum(map(bool, row))


def _from_roles(grid: Grid, index: int, above: int | None) -> Headings:
    parts = [_split(cell) for cell in grid[index]]
    if (column := _tricks_to_play(grid, index, parts)) is not None:
        parts[column] = ("", "round")
    own = [column for column, (_name, role) in enumerate(parts) if role in _PER_PLAYER]
    named = any(parts[column][0] for column in own)
    top = [""] * len(parts) if named or above is None else grid[above]
    players: list[Player] = []
    for column in own:
        name, role = parts[column]
        assert role is not None
        if named:
            player = next((p for p in players if fold(p.name) == fold(name)), None)
        else:
            # A merged or centred name stands in any one cell above its columns.
            name = top[column]
            player = players[-1] if players and role not in players[-1].columns else None
            if player and name and player.name and name != player.name:
                player = None
        if player is None:
            row = index if named or above is None else above
            players.append(player := Player(name, cell_name(row, column)))
        if role in player.columns:
            raise Unreadable("missing_column", cell=cell_name(index, column), name=name)
        player.name = player.name or name
        player.columns[role] = column
    if len(players) == 1 and not players[0].name:
        players[0].name = _("Player {number}", number=1)
    for player in players:
        _settle_columns(player)
    others = {
        column: parts[column][1] or role_of(top[column])
        for column in range(len(parts))
        if column not in own
    }
    rows = [index] if named or above is None else [above, index]
    return _checked(grid, Headings(rows, players, others))


def _tricks_to_play(grid: Grid, index: int, parts: list[tuple[str, str | None]]) -> int | None:
    """Return a column of cards that is headed Tricks: it is no player's, and never holds 0."""
    roles = [role for _name, role in parts]
    if roles.count("tricks") != 1 or parts[column := roles.index("tricks")][0]:
        return None
    figures = figures_in(grid[index + 1 :], column)
    is_first = column < roles.index("bids") and roles.count("bids") > 1
    is_full = len(figures) > MOST_CARDS and figures[0] in (1, MOST_CARDS) and MOST_CARDS in figures
    return column if is_first or (is_full and 0 not in figures) else None


def _settle_columns(player: Player) -> None:
    if not player.name:
        raise Unreadable("missing_name", cell=player.cell)
    if (points := player.columns.pop("points", None)) is not None:
        player.columns.setdefault("totals", points)
    if "bids" not in player.columns or len(player.columns) < 2:
        raise Unreadable("missing_column", cell=player.cell, name=player.name)


def _from_names(grid: Grid, index: int) -> Headings:
    row = grid[index]
    starts = [
        column
        for column, cell in enumerate(row)
        if cell
        and role_of(cell) not in ("cards", "round", "notes", "other")
        and not (column and cell == row[column - 1])
    ]
    if not starts:
        raise Unreadable("no_headings")
    # Names over the right-hand column of each pair leave no column after the last name.
    shift = int(starts[0] > 0 and starts[-1] == len(row) - 1 and not row[starts[0] - 1])
    players = []
    for start, following in zip(starts, [*starts[1:], len(row) + shift], strict=True):
        player = Player(row[start], cell_name(index, start))
        if following - start < 2:
            raise Unreadable("missing_column", cell=player.cell, name=player.name)
        player.columns = {"bids": start - shift, "totals": start - shift + 1}
        players.append(player)
    own = {column for player in players for column in player.columns.values()}
    others = {column: role_of(cell) for column, cell in enumerate(row) if column not in own}
    return _checked(grid, Headings([index], players, others))


def _checked(grid: Grid, headings: Headings) -> Headings:
    """Refuse a column of figures that nothing accounts for: a player could be lost with it."""
    last = headings.rows[-1]
    first = min(min(player.columns.values()) for player in headings.players)
    for column, role in headings.others.items():
        figures = figures_in(grid[last + 1 :], column)
        # On the left, cards and round numbers need no heading. A column of bids has a 0 in it.
        stray = column > first or (0 in figures[1:] and not grid[last][column])
        if role is None and len(figures) > 1 and stray:
            if text := grid[last][column]:
                raise Unreadable("unknown_heading", cell=cell_name(last, column), text=text[:40])
            raise Unreadable("missing_name", cell=cell_name(headings.rows[0], column))
    return headings
