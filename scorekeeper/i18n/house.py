"""The deck, the house rules and the standings in words."""

from collections.abc import Sequence
from typing import Any

from scorekeeper.i18n import _, listed, ngettext, number
from scorekeeper.rules.house import Rules, spell
from scorekeeper.rules.schedule import MOST_CARDS, lowest_card
from scorekeeper.rules.scoring import Result


def deck(players: int) -> str:
    """Say which cards to take from the pack."""
    return ngettext(
        "Deck: {n} card, from the ace down to the {lowest}.",
        "Deck: {n} cards, from the ace down to the {lowest}.",
        players * MOST_CARDS,
        lowest=lowest_card(players),
    )


def variant_name(variant: str) -> str:
    """Name a variant by its shape, as players do."""
    return "1–8–1" if variant == "1-first" else "8–1–8"


def rule_words() -> dict[str, str | dict[str, str]]:
    """Return each rule in words: one wording with `{n}` for an amount, or one for each choice."""
    return {
        "streak_length": _("a streak is {n} in a row"),
        "streak_bonus": _("the bonus is {n}"),
        "streak_penalty": _("the penalty is {n}"),
        "one_card_rounds": {
            "skip": _("one-card rounds stand outside streaks"),
            "break": _("one-card rounds end any streak"),
            "count": _("one-card rounds count in streaks"),
        },
        "points": {"standard": _("standard points"), "triangular": _("triangular points")},
        "length": {"full": _("the full game"), "short": _("the short game of 15 rounds")},
        "last_bid_rule": {
            "true": _("the bids may not add up to the cards"),
            "false": _("the bids may add up to the cards"),
        },
        "forehead": {
            "true": _("one-card rounds are played on the forehead"),
            "false": _("no forehead rounds"),
        },
        "play_for_zero": {
            "true": _("players may play for zero"),
            "false": _("no playing for zero"),
        },
    }


def rule(key: str, value: Any) -> str:
    """Say what one setting of one rule means."""
    words = rule_words()[key]
    return words.format(n=value) if isinstance(words, str) else words[spell(value)]


def rules_changed(changes: dict[str, Any]) -> str:
    """List some rules as part of a sentence."""
    return listed(rule(key, value) for key, value in changes.items())


def scoring(rules: Rules) -> list[str]:
    """State the scoring in force, briefly enough for the foot of a sheet."""
    said = [
        _("Hit: 5 + the bid. Miss: −1 for each trick over or under.")
        if rules.points == "standard"
        else _("Hit: 5 + 0, 1, 3, 6, 10… for a bid of 0, 1, 2, 3, 4… Miss: −1, −3, −6…")
    ]
    length = rules.streak_length
    if rules.streak_bonus:
        said.append(_("{n} hits in a row: +{points}.", n=length, points=rules.streak_bonus))
    if rules.streak_penalty:
        said.append(_("{n} misses in a row: −{points}.", n=length, points=rules.streak_penalty))
    return [*said, sentence(rule("last_bid_rule", rules.last_bid_rule))]


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def names(players: Sequence[str], seats: Sequence[int]) -> str:
    return listed(players[seat] for seat in seats)


def verdict(result: Result) -> str:
    """Say who won, or who leads."""
    first = [seat for seat, place in enumerate(result.places) if place == 1]
    who = names(result.players, first)
    if not result.rounds:
        return _("Ended before any score") if result.finished else _("No round is scored yet")
    if not result.finished:
        return _("{name} leads", name=who) if len(first) == 1 else _("{names} lead", names=who)
    return _("{name} wins", name=who) if len(first) == 1 else _("{names} win", names=who)


def standings(players: Sequence[str], places: Sequence[int], totals: Sequence[int]) -> list[str]:
    """Return one line for each player, best first."""
    order = sorted(range(len(players)), key=places.__getitem__)
    return [f"{places[seat]}. {players[seat]}: {number(totals[seat])}" for seat in order]
