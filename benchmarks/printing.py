"""Sheets through the server beside plain WeasyPrint, and what some CSS choices cost."""

import gc
import threading
from functools import partial
from itertools import count
from typing import Any

import weasyprint

from benchmarks.common import in_turns, ms, percentile, report, scratch_server, seconds
from scorekeeper.paths import STATIC
from scorekeeper.printing.html import OWN_ASSETS, render_html
from scorekeeper.printing.printout import Printout, blank_sheets
from tests.support.games import first_rounds, random_game

NUMBERS = count()
ALTERNATIVES = {
    "separate borders": "table { border-collapse: separate; border-spacing: 0 }",
    "automatic table layout": "table { table-layout: auto }",
    "custom properties": ":root { --rule: #77727f } td, th { border-top-color: var(--rule) }",
}


def plain_weasyprint(more_css: str = "") -> float:
    html = render_html(Printout(blank_sheets("6", names=[f"P{next(NUMBERS)}"])))
    html = html.replace(OWN_ASSETS, f"{(STATIC / 'sheet').as_uri()}/")
    html = html.replace("</head>", f"<style>{more_css}</style></head>")
    gc.collect()
    return seconds(lambda: weasyprint.HTML(string=html).write_pdf(pdf_tags=True))


def fetch(server: Any, name: str) -> None:
    assert server.request("GET", f"/sheet.pdf?players=6&names={name}").status == 200


def saves(server: Any, key: str, *, rendering: bool) -> float:
    """Return the 95th percentile of a save's time."""
    game, stop = first_rounds(random_game(1, players=6), 29), threading.Event()

    def keep_rendering() -> None:
        while rendering and not stop.is_set():
            fetch(server, f"P{next(NUMBERS)}")

    def save(bid: int) -> None:
        assert server.put(key, states[bid]).status == 200

    states = [game.bid(0), game.bid(1)]
    (printer := threading.Thread(target=keep_rendering)).start()
    times = [seconds(partial(save, number % 2)) for number in range(300)]
    stop.set()
    printer.join()
    return percentile(times, 95)


def main() -> None:
    with scratch_server("--pdfs-per-minute", "9999") as server:
        plain, new, repeated = in_turns(
            15,
            plain_weasyprint,
            lambda: seconds(lambda: fetch(server, f"P{next(NUMBERS)}")),
            lambda: seconds(lambda: fetch(server, "Ana")),
        )
        report("A new sheet / plain WeasyPrint", new / plain, ms(new, plain), most=1.2)
        report(
            "Plain WeasyPrint / a repeated sheet", plain / repeated, ms(plain, repeated), least=30
        )
        key = server.create(random_game(1, players=6))["key"]
        busy, idle = in_turns(5, *(partial(saves, server, key, rendering=r) for r in (True, False)))
        report("A save during a render / with none, p95", busy / idle, ms(busy, idle), most=2)
    ours, *others = in_turns(
        25, *(partial(plain_weasyprint, css) for css in ["", *ALTERNATIVES.values()])
    )
    for name, other in zip(ALTERNATIVES, others, strict=True):
        report(f"With {name} / as shipped", other / ours, ms(other, ours))


if __name__ == "__main__":
    main()
