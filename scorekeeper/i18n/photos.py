"""What came of a photo, in a player's words."""

from collections.abc import Sequence

from scorekeeper.i18n import _, ngettext, number
from scorekeeper.rules.schedule import TABLE_SIZES


def seat_names() -> list[str]:
    """Handwritten names are not read, so the seats are numbered."""
    return [_("Player {number}", number=seat + 1) for seat in range(TABLE_SIZES[-1])]


def caution(doubts: int) -> list[str]:
    """Return what must come before a verdict that rests on doubtful cells."""
    said = ngettext(
        "{n} cell is hard to read, so this verdict may change.",
        "{n} cells are hard to read, so this verdict may change.",
        doubts,
    )
    return [said] if doubts else []


def doubt_message(round_: int, name: str, field: str, candidates: Sequence[int | None]) -> str:
    read, *others = (_("empty") if value is None else number(value) for value in candidates)
    facts = {"round": round_, "name": name, "read": read, "others": " / ".join(others)}
    if field == "bids":
        return _("Round {round}, {name}: the bid was read as {read}, but may be {others}.", **facts)
    return _("Round {round}, {name}: the total was read as {read}, but may be {others}.", **facts)
