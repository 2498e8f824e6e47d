"""What happens ahead of Flask: the Host check, the public address, and polls."""

import contextlib
import ipaddress
import re
import socket
from collections import OrderedDict
from collections.abc import Iterable
from typing import Any
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from scorekeeper.rules.errors import Unavailable
from scorekeeper.storage.keys import KEY
from scorekeeper.web.services import Services

# The code of a refusal, for Flask to put into words.
REFUSED = "scorekeeper.refused"
# Set by Flask on an answer that is the same for everyone with that key.
FOR_WATCHERS = "scorekeeper.for_watchers"
_ANSWERS_KEPT = 512

_GAME = re.compile(f"/api/games/({KEY.pattern})")
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+?)\.?)(?::[0-9]{1,5})?")
# Nobody can register these, so no other site can point one at this server (DNS rebinding).
_PRIVATE_SUFFIXES = (".local", ".localhost", ".lan", ".internal", ".home.arpa")


_Answer = tuple[list[tuple[str, str]], bytes]


def _replayed(answer: _Answer, start: StartResponse) -> Iterable[bytes]:
    start("200 OK", list(answer[0]))
    return iter(answer[1:])


class Front:
    def __init__(self, app: WSGIApplication, services: Services) -> None:
        self._app, self._services, settings = app, services, services.settings
        self._public = urlsplit(settings.public_url) if settings.public_url else None
        names = ["localhost", socket.gethostname(), settings.host, *settings.allow_host]
        names.append(self._public.hostname or "" if self._public else "")
        self._names = {name.lower() for name in names if name}
        self._for_watchers: OrderedDict[object, _Answer] = OrderedDict()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not self._is_ours(environ.get("HTTP_HOST", "localhost")):
            environ[REFUSED], environ["HTTP_HOST"] = "unknown_host", "localhost"
            return self._app(environ, start_response)
        if self._public:
            self._go_public(environ)
        if not (game := _GAME.fullmatch(environ.get("PATH_INFO", ""))):
            return self._app(environ, start_response)
        if not self._services.is_within_rate("syncs", environ.get("REMOTE_ADDR", "")):
            environ[REFUSED] = "too_many_requests"
        elif etag := self._polled(environ, game[1]):
            if environ["HTTP_IF_NONE_MATCH"].removeprefix("W/") != etag:
                return self._changed(environ, start_response, game[1], etag)
            start_response("304 Not Modified", [("ETag", etag), ("Cache-Control", "no-store")])
            return []
        return self._app(environ, start_response)

    def _is_ours(self, header: str) -> bool:
        if not (parts := _HOST.fullmatch(header.lower())):
            return False
        name = parts[1] or parts[2]
        if name in self._names or name.endswith(_PRIVATE_SUFFIXES):
            return True
        with contextlib.suppress(ValueError):
            return bool(ipaddress.ip_address(name))
        return False

    def _go_public(self, environ: WSGIEnvironment) -> None:
        """Build every link from the public address, whether or not the proxy strips its path."""
        assert self._public
        prefix, path = self._public.path.rstrip("/"), environ.get("PATH_INFO", "")
        if path == prefix or path.startswith(f"{prefix}/"):
            environ["PATH_INFO"] = path.removeprefix(prefix)
        environ["SCRIPT_NAME"], environ["HTTP_HOST"] = prefix, self._public.netloc
        environ["wsgi.url_scheme"] = self._public.scheme

    def _changed(
        self, environ: WSGIEnvironment, start: StartResponse, key: str, etag: str
    ) -> Iterable[bytes]:
        """Answer a poll that has news. Flask words it once for all of a table's watchers."""
        asked = (key, etag, environ.get("HTTP_ACCEPT_ENCODING"))
        if known := self._for_watchers.get(asked):
            return _replayed(known, start)
        said: list[Any] = []
        body = self._app(environ, lambda *parts: said.extend(parts))  # type: ignore[arg-type]
        status, headers = said[:2]
        if not environ.get(FOR_WATCHERS) or ("ETag", etag) not in headers:
            start(status, headers)
            return body
        # With no length the server closes the connection, as it does after a 304. It looks at
        # every open one for each request, and the next poll would close this one anyway.
        unsized = [pair for pair in headers if pair[0] != "Content-Length"]
        self._for_watchers[asked] = known = (unsized, b"".join(body))
        if len(self._for_watchers) > _ANSWERS_KEPT:
            self._for_watchers.popitem(last=False)
        return _replayed(known, start)

    def _polled(self, environ: WSGIEnvironment, key: str) -> str | None:
        """Return the game's ETag if this is a poll. Those are most of all requests."""
        if environ.get("HTTP_IF_NONE_MATCH") and environ["REQUEST_METHOD"] == "GET":
            with contextlib.suppress(Unavailable):
                if etag := self._services.games.etag(key):
                    return f'"{etag}"'
        return None
