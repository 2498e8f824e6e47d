"""House rules: the points on which tables differ."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from scorekeeper.rules.errors import BadChoice

CHOICES: dict[str, Sequence[Any]] = {
    "streak_length": range(2, 11),
    "streak_bonus": range(51),
    "streak_penalty": range(51),
    "one_card_rounds": ("skip", "break", "count"),
    "points": ("standard", "triangular"),
    "length": ("full", "short"),
    "last_bid_rule": (True, False),
    "forehead": (False, True),
    "play_for_zero": (False, True),
}


def check_choice(field: str, value: object, choices: Sequence[Any]) -> None:
    """Refuse a value outside the choices. The type counts: True is not 1."""
    if type(value) is not type(choices[0]) or value not in choices:
        if isinstance(choices, range):
            listed = f"{choices[0]}–{choices[-1]}"
        else:
            listed = ", ".join(spell(choice) for choice in choices)
        raise BadChoice(field=field, value=spell(value), choices=listed)


def spell(value: object) -> str:
    """Write a setting as files, URLs and flags do."""
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The house rules of one game. The defaults are the traditional game."""

    streak_length: int = 5
    streak_bonus: int = 10
    streak_penalty: int = 10
    one_card_rounds: str = "skip"
    points: str = "standard"
    length: str = "full"
    last_bid_rule: bool = True
    forehead: bool = False
    play_for_zero: bool = False

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            check_choice(name, getattr(self, name), choices)


DEFAULT_RULES = Rules()


def rule_values(rules: Rules) -> dict[str, Any]:
    """Return every rule by its key."""
    return {name: getattr(rules, name) for name in CHOICES}


def changed_rules(rules: Rules, base: Rules = DEFAULT_RULES) -> dict[str, Any]:
    """Return the rules that differ from `base`."""
    return {key: value for key, value in rule_values(rules).items() if value != getattr(base, key)}


def parse_rule(name: str, text: str) -> Any:
    """Read one rule from a flag, a URL or a cell.

    >>> parse_rule("forehead", "true"), parse_rule("streak_bonus", "5")
    (True, 5)
    """
    check_choice("rule", name, tuple(CHOICES))
    value = {spell(choice): choice for choice in CHOICES[name]}.get(text.strip().lower(), text)
    check_choice(name, value, CHOICES[name])
    return value
