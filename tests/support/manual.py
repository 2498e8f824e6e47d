"""The manual's text and examples."""

import re

from tests.support.games import ROOT

PAGES = [
    "README.md",
    "README.ro.md",
    *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*.md")),
]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def code_blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)
