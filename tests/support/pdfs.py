"""Read a printed sheet back."""

import io

import pdfplumber

MM = 72 / 25.4
PAPER_POINTS = {"a4": (595, 842), "letter": (612, 792)}


def pages(pdf):
    return pdfplumber.open(io.BytesIO(pdf)).pages


def rows(page, count):
    """Return (top in mm, cards, the other words) for each round, found by its number."""
    words = page.extract_words(x_tolerance=1)
    numbers = [w for w in words if 20 < w["x0"] / MM < 27 and w["text"].rstrip("*~").isdigit()]
    found = []
    for number, word in enumerate(numbers[:count], 1):
        assert word["text"].rstrip("*~") == str(number)
        middle = (word["top"] + word["bottom"]) / 2
        beside = [
            w for w in words if w["x0"] > word["x1"] and w["top"] - 3 < middle < w["bottom"] + 3
        ]
        cards, *rest = (w["text"] for w in sorted(beside, key=lambda w: w["x0"]))
        found.append((word["top"] / MM, int(cards), rest))
    return found


def holds_in_order(words, totals):
    remaining = iter(words)
    return all(str(total).replace("-", "−") in remaining for total in totals)
