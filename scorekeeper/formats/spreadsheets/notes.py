"""What our spreadsheets carry beside the figures, so that a game comes back whole.

The settings are `key=value` cells in one row below the table, and a round's marks are words in
its Notes cell. Neither is translated.
"""

import datetime
import re
from typing import Any

from scorekeeper.formats.json_input import check_format
from scorekeeper.formats.spreadsheets.grid import cell_name
from scorekeeper.rules.errors import Refusal, Unreadable
from scorekeeper.rules.game import Game
from scorekeeper.rules.house import CHOICES, Rules, parse_rule, rule_values, spell
from scorekeeper.rules.round import Round

SETTINGS_MARK = "scorekeeper"


def settings_row(game: Game) -> list[str]:
    settings = {
        "format": 1,
        "variant": game.variant,
        "first_bidder": game.first_bidder,
        "fixed_dealer": game.fixed_dealer,
        "date": game.date,
        "title": game.title or None,
        "ended": game.ended or None,
        **rule_values(game.rules),
    }
    written = (f"{key}={spell(value)}" for key, value in settings.items() if value is not None)
    return [SETTINGS_MARK, *written]


def read_settings(row: list[str], index: int) -> dict[str, Any]:
    """Return the arguments of a `WrittenSheet` that a settings row gives."""
    settings: dict[str, Any] = {}
    for column, cell in enumerate(row[1:], 1):
        key, _, text = cell.partition("=")
        try:
            if cell:
                settings[key] = _setting(key, text)
        except Refusal as refusal:
            refusal.facts["cell"] = cell_name(index, column)
            raise
    settings.pop("format", None)
    rules = Rules(**{key: settings.pop(key) for key in CHOICES if key in settings})
    return {**settings, "rules": rules}


def _setting(key: str, text: str) -> Any:
    if key in CHOICES:
        return parse_rule(key, text)
    if key in ("variant", "title"):
        return text
    if key not in ("format", "first_bidder", "fixed_dealer", "date", "ended"):
        raise Unreadable("unknown_field", field=key[:40])
    try:
        if key == "ended":
            return {"true": True, "false": False}[text]
        value = datetime.date.fromisoformat(text) if key == "date" else int(text)
    except (KeyError, ValueError) as error:
        raise Unreadable("wrong_type", field=key, detail=text[:40]) from error
    if key == "format":
        check_format(int(text))
    return value


def round_notes(entry: Round) -> str:
    marks = [f"zero={seat}" for seat in entry.zero]
    return " ".join(marks + ["waived"] * entry.waived + ["inferred"] * entry.inferred)


def read_round_notes(text: str) -> dict[str, Any]:
    words = text.split()
    zero = tuple(int(word[-1]) for word in words if re.fullmatch(r"zero=[0-5]", word))
    return {"zero": zero, "waived": "waived" in words, "inferred": "inferred" in words}
