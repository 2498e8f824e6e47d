"""Each way of installing, in a new environment, run from another folder."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import photos
from tests.support.games import ROOT, random_game
from tests.support.server import Server

pytestmark = pytest.mark.usefixtures("pango")


def wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return installed(folder, f"{next(folder.glob('*.whl'))}[photo]")


def git_url(folder):
    # An older pip takes no URL without a host after the @.
    url = ROOT.as_uri().replace("file://", "file://localhost")
    return installed(folder, f"scorekeeper[photo] @ git+{url}")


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
def test_an_installation_does_every_job(install, tmp_path):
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
        read = server.request("POST", "/api/check", photos.shot(1, players=3).jpeg)
        assert len(json.loads(read.body)["photo"]["sheet"]["rounds"]) == 21
    subprocess.run([*command, "site", "-o", "site"], cwd=tmp_path, check=True)
    assert "New game" in (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    subprocess.run([*command, "sheet", "--players", "4", "-o", "a.pdf"], cwd=tmp_path, check=True)
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
