"""Render a printout as PDF or Word, in this process."""

from collections.abc import Callable

from scorekeeper.printing.html import render_html
from scorekeeper.printing.pdf import html_to_pdf, watching_pages
from scorekeeper.printing.printout import Printout


def render(
    printout: Printout, extension: str, on_sheet: Callable[[], None] = lambda: None
) -> bytes:
    """Return the bytes of a file, and call `on_sheet` as each sheet is begun."""
    if extension == "docx":
        from scorekeeper.printing.word import render_word

        return render_word(printout, on_sheet)
    with watching_pages(on_sheet):
        return html_to_pdf(render_html(printout))
