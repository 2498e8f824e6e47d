"""Blank sheets as an editable Word file."""

import io
from collections.abc import Callable
from typing import Any

import docx
from docx.document import Document
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_ROW_HEIGHT_RULE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor
from docx.table import _Cell

from scorekeeper.i18n import _, speaking
from scorekeeper.printing import layout
from scorekeeper.printing.printout import Printout, caption
from scorekeeper.rules.sheet import Row, Sheet

_PAPERS_MM = {"a4": (210, 297), "letter": (215.9, 279.4)}
_MARGIN_MM = 8
_LEFT_COLUMNS_MM = (13, 6, 8)
_AROUND_ROWS_MM = 51
_TINTS = {"colour": ("E9DEF7", "FFF6C9"), "bw": (None, None)}
_FIRST_BIDDER = "•"


def render_word(printout: Printout, on_sheet: Callable[[], None]) -> bytes:
    document = docx.Document()
    section = document.sections[0]
    section.page_width, section.page_height = map(Mm, _PAPERS_MM[printout.paper])
    section.left_margin = section.right_margin = Mm(_MARGIN_MM)
    section.top_margin = section.bottom_margin = Mm(_MARGIN_MM)
    section.header_distance = section.footer_distance = Mm(0)
    normal, heading = document.styles["Normal"], document.styles["Heading 1"]
    normal.font.name, normal.font.size = "Arial", Pt(10)
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(0), 1
    heading.font.color.rgb = RGBColor(0, 0, 0)
    heading.paragraph_format.space_before, heading.paragraph_format.space_after = Pt(0), Pt(4)
    with speaking(printout.language):
        about = document.core_properties
        about.title, about.language = printout.title, printout.language
        about.author = about.comments = ""
        pages = [(sheet, page) for sheet in printout.sheets for page in layout.pages(sheet)]
        for index, (sheet, page) in enumerate(pages):
            on_sheet()
            _heading(document, sheet, printout.paper, new_page=index > 0)
            _table(document, page, printout)
            foot = document.add_paragraph()
            foot.paragraph_format.space_before = Pt(4)
            words = f"{layout.footer(sheet)}  {_FIRST_BIDDER} {_('bids first')}"
            foot.add_run(words).font.size = Pt(7.5)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _heading(document: Document, sheet: Sheet, paper: str, *, new_page: bool) -> None:
    line = document.add_paragraph(style="Heading 1")
    line.paragraph_format.page_break_before = new_page
    right = Mm(_PAPERS_MM[paper][0] - 2 * _MARGIN_MM)
    line.paragraph_format.tab_stops.add_tab_stop(right, WD_TAB_ALIGNMENT.RIGHT)
    line.add_run("Whist  ").font.size = Pt(18)
    rest = line.add_run(f"{caption(sheet)}\t{_('Date')} {'_' * 18}")
    rest.font.size, rest.font.bold = Pt(10), False


def _table(document: Document, sheet: Sheet, printout: Printout) -> None:
    width, height = (side - 2 * _MARGIN_MM for side in _PAPERS_MM[printout.paper])
    players, left = len(sheet.names), len(_LEFT_COLUMNS_MM)
    each = (width - sum(_LEFT_COLUMNS_MM)) / players
    widths = [*_LEFT_COLUMNS_MM, *(0.36 * each, 0.64 * each) * players]
    heights = [10, 4, *[min((height - _AROUND_ROWS_MM) / len(sheet.rows), 12)] * len(sheet.rows), 8]
    table = document.add_table(len(heights), len(widths), style="Table Grid")
    table.autofit = False
    margins = _child(table._tbl.tblPr, "tblCellMar")
    table._tbl.tblPr.insert_element_before(margins, "w:tblLook")
    for side in ("left", "right"):
        _child(margins, side, w="30", type="dxa")
    for column, millimetres in zip(table.columns, widths, strict=True):
        column.width = Mm(millimetres)
    grid = [row.cells for row in table.rows]
    for row, cells, millimetres in zip(table.rows, grid, heights, strict=True):
        row.height, row.height_rule = Mm(millimetres), WD_ROW_HEIGHT_RULE.EXACTLY
        for cell, cell_width in zip(cells, widths, strict=True):
            cell.width = Mm(cell_width)
    names, roles, *body, places = grid
    top = sheet.rows[0].number
    for sheet_row, cells in zip(sheet.rows, body, strict=True):
        above = sheet.rows[sheet_row.number - top - 1] if sheet_row.number > top else None
        _round(
            sheet_row,
            cells,
            _TINTS[printout.ink],
            under_dashes=bool(above and above.ends_first_half),
        )
    for block in layout.blocks(sheet):
        side_cell = body[block[0].number - top][0].merge(body[block[-1].number - top][0])
        _write(side_cell, ", ".join(sign.words for sign in layout.signs(sheet, block[0].cards)), 6)
    _write(names[0].merge(roles[left - 1]), _("Cards"), 9)
    _write(places[0].merge(places[left - 1]), _("Place"), 9)
    for seat, name in enumerate(sheet.names):
        bid = left + 2 * seat
        _write(names[bid].merge(names[bid + 1]), name, layout.name_size(sheet), bold=True)
        _write(roles[bid], _("Bid"), 6.5)
        _write(roles[bid + 1], _("Total"), 6.5)
        _write(places[bid].merge(places[bid + 1]), "", 10)


def _round(
    row: Row, cells: tuple[_Cell, ...], tints: tuple[str | None, ...], *, under_dashes: bool
) -> None:
    left = len(_LEFT_COLUMNS_MM)
    for index, cell in enumerate(cells):
        properties = cell._tc.get_or_add_tcPr()
        borders = _child(properties, "tcBorders")
        # A line between rows shows as dashed only if the cells on both sides say so.
        if under_dashes and index:
            _child(borders, "top", val="dashed", sz="18")
        elif row.starts_block or row.number == 1:
            _child(borders, "top", val="single", sz="16")
        if index >= left and (index - left) % 2 == 0:
            _child(borders, "left", val="single", sz="10")
        if row.ends_first_half and index:
            _child(borders, "bottom", val="dashed", sz="18")
        if index >= left and (tint := tints[(index - left) % 2]):
            _child(properties, "shd", val="clear", fill=tint)
    _write(cells[1], str(row.number), 7)
    _write(cells[2], str(row.cards), 12, bold=True)
    cells[left + 2 * (row.first_bidder or 0)].paragraphs[0].add_run(_FIRST_BIDDER).font.size = Pt(
        13
    )


def _write(cell: _Cell, text: str, size: float, *, bold: bool = False) -> None:
    cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
    cell.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.CENTER
    run = cell.paragraphs[0].add_run(text)
    run.font.size, run.font.bold = Pt(size), bold


def _child(parent: Any, tag: str, **attributes: str) -> Any:
    """Add an element that python-docx has no property for."""
    element = OxmlElement(f"w:{tag}", {qn(f"w:{name}"): v for name, v in attributes.items()})
    parent.append(element)
    return element
