"""The manual's examples run, and it names all that programs can meet."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scorekeeper.audit.check import audit
from scorekeeper.cli import main
from scorekeeper.formats.files import read_sheet
from scorekeeper.i18n import corrections, findings, refusals
from scorekeeper.rules.house import CHOICES
from tests.support.games import DATA, ROOT
from tests.support.manual import PAGES, code_blocks, text_of
from tests.support.messages import catalogue
from tests.support.server import Server

MANUAL = "".join(map(text_of, PAGES))


def test_the_python_examples():
    results = [
        doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
        for page in PAGES
    ]
    assert (sum(r.failed for r in results), sum(r.attempted for r in results) > 5) == (0, True)


def test_the_example_files_have_no_faults():
    files = [
        block for page in PAGES for kind in ("json", "csv") for block in code_blocks(page, kind)
    ]
    assert [audit(read_sheet(file.encode())).faults for file in files] == [()] * 2


@pytest.mark.usefixtures("pango")
@pytest.mark.skipif(
    not (shutil.which("curl") and shutil.which("bash")), reason="It needs curl and bash"
)
def test_the_shell_examples(tmp_path):
    (tmp_path / "game.json").write_text(
        code_blocks("docs/checking.md", "json")[0], encoding="utf-8"
    )
    shutil.copy(DATA / "sheets" / "miss-added.csv", tmp_path / "sheet.csv")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {
        "PATH": path,
        "SCOREKEEPER_DATABASE": "games.db",
        "SCOREKEEPER_HOST": "127.0.0.1",
    }
    sessions = "".join(block for page in PAGES for block in code_blocks(page, "console"))
    examples = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", sessions, re.MULTILINE)
    assert len(examples) > 8
    with Server(tmp_path / "games.db") as server:
        for command, shown in examples:
            command = command.replace("localhost:8000", f"127.0.0.1:{server.port}")
            done = subprocess.run(
                ["bash", "-c", command],
                cwd=tmp_path,
                env=environment,
                capture_output=True,
                text=True,
            )
            assert done.returncode == int("fault found" in shown), (command, done.stderr)
            assert all(piece.strip() in done.stdout for piece in shown.split("…")), done.stdout


def test_the_systemd_unit_gives_serve_valid_settings(monkeypatch):
    (unit,) = code_blocks("docs/hosting.md", "ini")
    for name, value in re.findall(r"^Environment=(\w+)=(.*)", unit, re.MULTILINE):
        monkeypatch.setenv(name, value)
    _, name, *flags = shlex.split(re.search("ExecStart=(.*)", unit)[1].replace("%i", "8001"))
    settings = main.get_command(None, name).make_context(name, flags).params
    assert (settings["host"], settings["port"], settings["trusted_proxy"]) == (
        "127.0.0.1",
        8001,
        "127.0.0.1",
    )
    assert settings["database"].startswith("postgresql://")
    assert settings["public_url"].endswith("/whist")


def test_every_code_kind_rule_and_flag_is_documented():
    commands = [main.get_command(None, name) for name in main.list_commands(None)]
    flags = [
        param.opts[0] for command in commands for param in command.params if param.opts[0][0] == "-"
    ]
    words = [
        *refusals.WORDS,
        *findings.SLIPS,
        *findings.OTHER_FAULTS,
        *findings.UNCHECKED,
        *corrections.WORDS,
    ]
    assert [
        name for name in [*flags, *words, *CHOICES] if not re.search(f"`{name}[` ]", MANUAL)
    ] == []


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    targets = re.findall(r'\]\((?!http)([^)#]+)|src="(.*?)"', text_of(page))
    assert [t for t in map("".join, targets) if not ((ROOT / page).parent / t).exists()] == []


@pytest.mark.parametrize("page", ["docs/playing.md", "docs/playing.ro.md"])
def test_the_players_page_uses_the_screens_words(page):
    messages = catalogue()
    said = [m.string for m in messages.values()] if ".ro." in page else messages
    screen = {text for text in said if isinstance(text, str)} | {"No", "Nu"}
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join(text_of(page).split()))
    words = {part for text in bold for part in text.split(" → ")}
    assert (words - screen, len(words) > 30) == (set(), True)
