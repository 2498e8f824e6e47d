"""Each way of installing, in a new environment, run from another folder."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.games import ROOT, random_game
from tests.support.server import Server

pytestmark = pytest.mark.usefixtures("pango")


def wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return installed(folder, next(folder.glob("*.whl")))


def git_url(folder):
    return installed(folder, f"git+{ROOT.as_uri()}")


def clone(folder):
    subprocess.run(["git", "clone", "--quiet", ROOT, folder / "clone"], check=True)
    command = (sys.executable, folder / "clone" / "run.py")
    subprocess.run([*command, "--help"], check=True)
    return command


def installed(folder, what):
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([scripts / "pip", "install", "--quiet", what], check=True)
    return (scripts / "scorekeeper",)


@pytest.mark.parametrize("install", [wheel, git_url, clone])
def test_an_installation_serves_a_game_and_writes_a_pdf(install, tmp_path):
    if install is not wheel and not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("This is not a git clone")
    command, game = install(tmp_path), random_game(1)
    with Server(tmp_path / "games.db", command=command, cwd=tmp_path) as server:
        key = server.create(game)["key"]
        page = server.request(
            "GET", f"/games/{key}", headers={"Accept-Language": "ro"}
        ).body.decode()
        assert "Tabelă" in page
        assert {
            server.request("GET", url).status for url in re.findall(r'"(/static/.*?)"', page)
        } == {200}
        assert server.request("GET", f"/games/{key}/sheet.pdf").body.startswith(b"%PDF")
        assert server.game(key) == game
    subprocess.run([*command, "sheet", "--players", "4", "-o", "a.pdf"], cwd=tmp_path, check=True)
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
