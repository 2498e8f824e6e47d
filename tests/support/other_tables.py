"""Ruled tables that are not our PDF: our Word sheet, a spreadsheet, and one drawn with a ruler."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from scorekeeper.printing.pdf import html_to_pdf
from scorekeeper.printing.printout import Printout, blank_sheets
from scorekeeper.printing.render import render
from scorekeeper.rules.schedule import schedule
from tests.support.games import NAMES
from training.camera import PENS, inked
from training.handwriting import Hand
from training.pages import MM, Page, page_of
from training.writers import some_writer


@cache
def word_page(players, variant):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "sheet.docx"
        file.write_bytes(render(Printout(blank_sheets(str(players), variant)), "docx"))
        profile = f"-env:UserInstallation={Path(folder).as_uri()}/profile"
        command = [
            "soffice",
            profile,
            "--headless",
            "--convert-to",
            "pdf",
            "--outdir",
            folder,
            file,
        ]
        subprocess.run(command, check=True, capture_output=True)
        return page_of(
            file.with_suffix(".pdf").read_bytes(), len(schedule(players, variant)), players
        )


@cache
def spreadsheet_page(players, variant):
    """Equal columns and equal rows, headings included, with thin lines."""
    plan = schedule(players, variant)
    rows = [
        "<td>" + "".join(f"<td colspan=2>{name}" for name in NAMES[:players]),
        "<td>Cards" + "<td>Bid<td>Total" * players,
        *(f"<td>{cards}" + "<td><td>" * players for cards in plan),
    ]
    style = """@page {margin: 12mm}
        table {width: 100%; table-layout: fixed; border-collapse: collapse; text-align: center}
        td {height: 8mm; padding: 0; border: .25mm solid; font: 10pt sans-serif}"""
    pdf = html_to_pdf(f"<style>{style}</style><table><tr>{'<tr>'.join(rows)}</table>")
    page = page_of(pdf, len(plan) + 2, players)
    return Page(page.picture, page.xs, page.ys[2:], named=True)


def ruled_page(players, variant, rng, use="tuning"):
    """Pen lines that are a little uneven and run over their ends, with the cards written in."""
    plan, paper = schedule(players, variant), np.full((2339, 1654, 3), 255, np.uint8)
    widths = [14, *np.tile([0.4, 0.6], players) * 168 / players]
    xs = MM * (np.cumsum([14, *widths]) + rng.normal(0, 0.35, len(widths) + 1))
    ys = MM * (np.cumsum([20, 14, *[8] * len(plan)]) + rng.normal(0, 0.25, len(plan) + 2))
    ends = [[(x, ys[0] - MM), (x, ys[-1] + MM)] for x in xs]
    ends += [[(xs[0] - MM, y), (xs[-1] + MM, y)] for y in ys]
    strokes = [np.array(line) + rng.normal(0, 0.2 * MM, (2, 2)) for line in ends]
    hand = Hand.ordinary(some_writer(rng, use), rng)
    for row, cards in enumerate(plan, 1):
        strokes += hand.placed(str(cards), np.array([xs[0], ys[row], xs[1], ys[row + 1]]), rng)
    return Page(
        cv2.GaussianBlur(inked(paper, strokes, next(iter(PENS)), rng), (3, 3), 0.3), xs[1:], ys[1:]
    )
