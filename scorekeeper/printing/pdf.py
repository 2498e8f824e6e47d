"""HTML to PDF, with WeasyPrint. Never call this from two threads: Pango can abort the process."""

import contextlib
import io
import logging
import os
import sys
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from scorekeeper.paths import STATIC
from scorekeeper.printing.html import OWN_ASSETS
from scorekeeper.rules.errors import Unavailable

# Not from `mimetypes`: on Windows that reads the registry, which can give them any type.
_TYPES = {".css": "text/css", ".svg": "image/svg+xml"}
_HOMEBREW = ("/opt/homebrew/lib", "/usr/local/lib")


def look_in_homebrew() -> None:
    """Let a Python from python.org find Homebrew's Pango. `find_library` reads this variable."""
    name = "DYLD_FALLBACK_LIBRARY_PATH"
    if sys.platform == "darwin":
        folders = [folder for folder in _HOMEBREW if Path(folder).is_dir()]
        os.environ[name] = ":".join(filter(None, [os.environ.get(name), *folders, "/usr/lib"]))


@cache
def _weasyprint() -> Any:
    look_in_homebrew()
    try:
        # Without Pango the import prints a banner, and raises OSError.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError as error:
        raise Unavailable("needs_pango") from error
    return weasyprint


def own_assets_fetcher() -> Any:
    """Return a fetcher that knows the files in static/sheet, and refuses all else."""
    urls = _weasyprint().urls
    assets = {OWN_ASSETS + file.name: file for file in (STATIC / "sheet").iterdir()}

    class OwnAssets(urls.URLFetcher):  # type: ignore[name-defined,misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url not in assets:
                raise ValueError("Not one of the sheet's own assets")
            kind = {"Content-Type": _TYPES[assets[url].suffix]}
            return urls.URLFetcherResponse(url, assets[url].read_bytes(), kind)

    return OwnAssets()


def html_to_pdf(html: str) -> bytes:
    document = _weasyprint().HTML(string=html, url_fetcher=own_assets_fetcher())
    pdf: bytes = document.write_pdf(pdf_tags=True)
    return pdf


@contextlib.contextmanager
def watching_pages(on_page: Callable[[], None]) -> Iterator[None]:
    """Call `on_page` as WeasyPrint starts to lay out each page."""

    class Pages(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if "Creating layout - Page" in record.getMessage():
                on_page()

    logger, handler = logging.getLogger("weasyprint.progress"), Pages()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(logging.NOTSET)
