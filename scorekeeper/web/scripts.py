"""Join a page's ES modules into one response.

Sent one by one, the table's modules weigh 9 KB more, in headers and in lost compression. Only
the forms that our modules use are understood: named imports, and exported constants and
functions. Anything else is left in place, and is then a syntax error in every browser test.
"""

import json
import re
from posixpath import dirname, normpath

from scorekeeper.paths import STATIC

_IMPORT = re.compile(r'^import (?:(\{[\w$,\s]*\}) from )?"(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|(?:async )?function) ([\w$]+))", re.MULTILINE)


def joined(entry: str) -> str:
    """Return a module and all that it imports, each in a scope of its own, in running order."""
    scopes: dict[str, str] = {}

    def add(name: str) -> str:
        def bind(found: re.Match[str]) -> str:
            exports = add(normpath(f"{dirname(name)}/{found[2]}"))
            return f"const {found[1]} = {exports};" if found[1] else ""

        exports = f"modules[{json.dumps(name)}]"
        if name not in scopes:
            source = _IMPORT.sub(bind, (STATIC / name).read_text(encoding="utf-8"))
            names = ", ".join(_EXPORT.findall(source))
            scopes[name] = f"{{\n{_EXPORT.sub('', source)}\n{exports} = {{ {names} }};\n}}"
        return exports

    add(entry)
    return "\n".join(["const modules = {};", *scopes.values()])
