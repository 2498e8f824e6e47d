"""What happens ahead of Flask: the Host check, the public address, and polls."""

import contextlib
import ipaddress
import re
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from scorekeeper.rules.errors import Unavailable
from scorekeeper.storage.keys import KEY
from scorekeeper.web.services import Services

# The code of a refusal, for Flask to put into words.
REFUSED = "scorekeeper.refused"

_GAME = re.compile(f"/api/games/({KEY.pattern})")
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+?)\.?)(?::[0-9]{1,5})?")
# Nobody can register these, so no other site can point one at this server (DNS rebinding).
_PRIVATE_SUFFIXES = (".local", ".localhost", ".lan", ".internal", ".home.arpa")


class Front:
    def __init__(self, app: WSGIApplication, services: Services) -> None:
        self._app, self._services, settings = app, services, services.settings
        self._public = urlsplit(settings.public_url) if settings.public_url else None
        names = ["localhost", socket.gethostname(), settings.host, *settings.allow_host]
        names.append(self._public.hostname or "" if self._public else "")
        self._names = {name.lower() for name in names if name}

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
        elif etag := self._unchanged(environ, game[1]):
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

    def _unchanged(self, environ: WSGIEnvironment, key: str) -> str | None:
        """Return the ETag of a poll that has nothing new. These are most of all requests."""
        seen = environ.get("HTTP_IF_NONE_MATCH")
        if not seen or environ["REQUEST_METHOD"] != "GET":
            return None
        with contextlib.suppress(Unavailable):
            etag = self._services.games.etag(key)
            if etag and seen.removeprefix("W/") == f'"{etag}"':
                return f'"{etag}"'
        return None
