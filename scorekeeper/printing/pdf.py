"""HTML to PDF, with WeasyPrint. Never call this from two threads: Pango can abort the process."""

import contextlib
import io
import logging
import mimetypes
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from scorekeeper.paths import STATIC
from scorekeeper.printing.html import OWN_ASSETS
from scorekeeper.rules.errors import Unavailable


@cache
def _weasyprint() -> Any:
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
            kind = {"Content-Type": mimetypes.guess_type(url)[0]}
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
