"""The one template behind both the PDF and the preview."""

import base64
import re
from functools import cache

import jinja2

from scorekeeper import i18n
from scorekeeper.paths import STATIC, TEMPLATES
from scorekeeper.printing import layout
from scorekeeper.printing.printout import Printout, caption

# No such host can exist. The PDF's fetcher answers these addresses from static/sheet.
OWN_ASSETS = "https://assets.invalid/"


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(i18n.template_helpers())
    environment.globals.update(layout=layout, caption=caption)
    return environment.get_template("printing/sheet.html")


def render_html(
    printout: Printout, assets: str = OWN_ASSETS, script: str | None = None, home: str = ""
) -> str:
    """Return the sheets as a page. `assets` is the URL of static/sheet."""
    with i18n.speaking(printout.language):
        return _template().render(printout=printout, assets=assets, script=script, home=home)


def standalone_html(printout: Printout) -> str:
    """Return one file with the styles and signs inside it, for a browser to print."""

    def inline(name: str) -> str:
        data = (STATIC / "sheet" / name).read_bytes()
        if name.endswith(".css"):
            data = re.sub(r"(?<=url\()[\w.-]+", lambda url: inline(url[0]), data.decode()).encode()
        kind = "text/css" if name.endswith(".css") else "image/svg+xml"
        return f"data:{kind};base64,{base64.b64encode(data).decode()}"

    # Users' text cannot match: its quotation marks are escaped.
    return re.sub(
        f'"{OWN_ASSETS}([^"]+)"', lambda url: f'"{inline(url[1])}"', render_html(printout)
    )
