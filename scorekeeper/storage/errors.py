"""Why a key opens nothing, or may not do what was asked."""

from scorekeeper.rules.errors import Refusal


class NotFound(Refusal):
    """A key that was never here."""


class Gone(Refusal):
    """A key that was replaced, or whose game was deleted or erased."""


class Forbidden(Refusal):
    """A watch key where only the key will do."""


class Stale(Refusal):
    """A change to a state that has moved on."""
