"""What the routes work with: storage, the printer, and the limits on requests."""

from functools import cached_property
from typing import TYPE_CHECKING, Literal

from flask import current_app, request

from scorekeeper.printing.printer import Printer
from scorekeeper.rules.errors import Refusal, TooLarge
from scorekeeper.scratch import using_temporary_files
from scorekeeper.storage.database import open_database
from scorekeeper.storage.games import Games
from scorekeeper.storage.notebooks import Notebooks
from scorekeeper.web.settings import Settings

if TYPE_CHECKING:
    from limits.strategies import RateLimiter

Rate = Literal["games", "checks", "pdfs", "syncs"]


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = open_database(settings.database)
        self.games = Games(self.database, settings.max_changes)
        self.notebooks = Notebooks(self.database)
        self.printer = Printer()

    @cached_property
    def _limiter(self) -> "RateLimiter":
        from limits import storage, strategies

        return strategies.FixedWindowRateLimiter(storage.MemoryStorage())

    def is_within_rate(self, what: Rate, address: str, cost: int = 1) -> bool:
        """Count a request against its address."""
        from limits import RateLimitItemPerMinute

        most = getattr(self.settings, f"{what}_per_minute")
        return self._limiter.hit(RateLimitItemPerMinute(most), what, address, cost=min(cost, most))

    def limit_rate(self, what: Rate, cost: int = 1) -> None:
        """Count the current request, and refuse it beyond the rate."""
        if not self.is_within_rate(what, request.remote_addr or "", cost):
            raise Refusal("too_many_requests")

    def close(self) -> None:
        self.printer.close()
        self.database.close()


def services() -> Services:
    found: Services = current_app.extensions["scorekeeper"]
    return found


def body(limit_kb: int) -> bytes:
    """Return the request's body, or the file uploaded in it, up to a size."""
    is_upload = request.mimetype == "multipart/form-data"
    request.max_content_length = (limit_kb << 10) + 4096 * is_upload
    if (request.content_length or 0) > request.max_content_length:
        raise TooLarge("file_too_large", limit=limit_kb)
    if is_upload:
        with using_temporary_files():
            return request.files["file"].read() if "file" in request.files else b""
    return request.get_data()
