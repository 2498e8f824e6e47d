"""Links for other devices, and their QR codes."""

from typing import Any
from urllib.parse import urlsplit

from flask import request, url_for
from markupsafe import Markup

from scorekeeper.web.services import services
from scorekeeper.web.serving import addresses


def network_origins() -> list[str]:
    settings = services().settings
    return [] if settings.public_url else addresses.network_origins(settings.host, settings.port)


def _network_origin() -> str | None:
    return next(iter(network_origins()), None)


def shared_url(endpoint: str, **values: Any) -> str:
    """Return a page's address as a phone needs it. On a phone, localhost is the phone."""
    if addresses.is_loopback(urlsplit(request.host_url).hostname or "") and (
        lan := _network_origin()
    ):
        return lan + url_for(endpoint, **values)
    return url_for(endpoint, **values, _external=True)


def is_on_host() -> bool:
    """Tell whether the browser runs on the serving machine, and phones can reach that."""
    if _network_origin() is None:
        return False
    client = request.remote_addr or ""
    return addresses.is_loopback(client) or client in addresses.own_addresses()


def qr_code(url: str, title: str) -> Markup:
    import segno

    code = segno.make(url, error="m", micro=False)
    svg = code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
    return Markup('<div class="qr" role="img" aria-label="{}">{}</div>').format(title, Markup(svg))
