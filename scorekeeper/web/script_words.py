"""The messages in a page's scripts, translated for the page to carry."""

import re
from functools import cache

from scorekeeper.i18n import _, language, plurals
from scorekeeper.paths import STATIC
from scorekeeper.web.routes.assets import modules

_MESSAGE = re.compile(r'\bsay\(\s*"([^"]+)"|\bsayCount\(\s*"([^"]+)",\s*"([^"]+)"')


@cache
def messages(script: str) -> list[str | tuple[str, str]]:
    """Return what one script passes to `say`, and the pairs that it passes to `sayCount`."""
    source = (STATIC / script).read_text(encoding="utf-8")
    return [plain or (one, many) for plain, one, many in _MESSAGE.findall(source)]


def script_words(entry: str) -> dict[str, str | dict[str, str]]:
    """Return the translations that a script and its imports need. English needs none."""
    words: dict[str, str | dict[str, str]] = {}
    for script in modules(entry) if language.get() != "en" else ():
        for message in messages(script):
            if isinstance(message, str):
                words[message] = _(message)
            else:
                words[message[0]] = plurals(*message)
    return words
