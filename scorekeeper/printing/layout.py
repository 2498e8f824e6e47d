"""The parts of a sheet's layout that the HTML and the Word file share."""

import textwrap
import unicodedata
from typing import NamedTuple

from scorekeeper.i18n import _, ngettext
from scorekeeper.i18n.house import deck, rule, scoring, sentence
from scorekeeper.rules.schedule import MOST_CARDS
from scorekeeper.rules.sheet import Row, Sheet

# A4 less its margins and the columns at the left. Letter is wider.
PLAYERS_MM = 167
_NAME_ROW_MM = 9.4
_NAME_SIZES = (14, 11, 9, 7)
_MM_PER_POINT = 0.353


class Sign(NamedTuple):
    """`icon` names a file in static/sheet."""

    icon: str
    words: str


def blocks(sheet: Sheet) -> list[list[Row]]:
    """Group the rows into the 1s, the 8s, and the climbs between them."""
    groups: list[list[Row]] = [[]]
    for row in sheet.rows:
        if row.starts_block:
            groups.append([])
        groups[-1].append(row)
    return groups


def signs(sheet: Sheet, cards: int) -> list[Sign]:
    """Return what is special about rounds of so many cards."""
    if cards != 1:
        return [Sign("no-trump", _("no trump"))] * (cards == MOST_CARDS)
    streaks = {
        "skip": Sign("pause", _("outside streaks")),
        "break": Sign("stop", _("ends streaks")),
    }
    found = [sign for setting, sign in streaks.items() if setting == sheet.rules.one_card_rounds]
    return found + [Sign("forehead", _("on the forehead"))] * sheet.rules.forehead


def footer(sheet: Sheet) -> str:
    """State the deck and the scoring."""
    ones = [sentence(rule("one_card_rounds", "count"))] * (sheet.rules.one_card_rounds == "count")
    zero = [_("Announce zero above the dashed line; ending on 0 then wins.")]
    said = [deck(len(sheet.names)), *scoring(sheet.rules), *ones, *zero * sheet.rules.play_for_zero]
    return " ".join(said)


def streak_words(streak: int) -> str:
    if streak > 0:
        return ngettext("{n} hit in a row", "{n} hits in a row", streak)
    return ngettext("{n} miss in a row", "{n} misses in a row", -streak) if streak else ""


def name_size(sheet: Sheet) -> int:
    """Return the largest size, in points, at which every name fits its column in a wide font."""
    return min(_fitting_size(name, len(sheet.names)) for name in sheet.names)


def _fitting_size(name: str, players: int) -> int:
    ems = sum(map(_width, name)) / max(len(name), 1)
    for size in _NAME_SIZES:
        letters = int((PLAYERS_MM / players - 2) / (size * _MM_PER_POINT * (ems or 1)))
        lines = textwrap.wrap(name, letters, break_long_words=False)
        whole = all(len(line) <= letters for line in lines)
        if whole and len(lines) * size * _MM_PER_POINT * 1.1 <= _NAME_ROW_MM:
            return size
    return _NAME_SIZES[-1]


def _width(letter: str) -> float:
    if letter in "WMwm@%" or unicodedata.east_asian_width(letter) in "WF":
        return 1.12
    return 0.84 if letter.isupper() else 0.68
