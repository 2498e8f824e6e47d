"""A sheet printed from Safari's engine."""

import os
import shutil
import subprocess
from pathlib import Path

import pypdf
import pytest

from tests.support.games import ROOT

pytestmark = pytest.mark.skipif(
    not shutil.which("xvfb-run") or not any(Path("/usr/lib").glob("*/*/WebKit2-4.1.typelib")),
    reason="WebKit's bindings for Python are not installed",
)


@pytest.mark.parametrize(
    ("query", "paper"), [("players=6", "iso_a4"), ("players=3&paper=letter", "na_letter")]
)
def test_a_sheet_takes_one_page(server, tmp_path, query, paper):
    printer = ["/usr/bin/python3", "-I", ROOT / "tests/support/webkit_print.py"]
    address, file = f"http://127.0.0.1:{server.port}/sheet.html?{query}", tmp_path / "sheet.pdf"
    environment = {name: text for name, text in os.environ.items() if "proxy" not in name.lower()}
    environment |= {"GTK_PRINT_BACKENDS": "file", "LC_ALL": "C.UTF-8"}
    command = ["xvfb-run", "-a", "timeout", "120", *printer, address, file, paper]
    subprocess.run(command, check=True, env=environment)
    (page,) = pypdf.PdfReader(file).pages
    assert "Whist" in page.extract_text()
