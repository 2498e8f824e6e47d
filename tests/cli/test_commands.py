import json
import os
import re
import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner

from scorekeeper import score
from scorekeeper.cli import main
from scorekeeper.cli.serve import announce
from scorekeeper.formats.files import export_game, read_any_game
from scorekeeper.web.serving import addresses
from scorekeeper.web.settings import Settings
from tests.support.games import DATA, RECORDED, load, random_game, written_totals
from tests.support.pdfs import holds_in_order, pages, rows
from tests.support.server import SCOREKEEPER, Server
from tests.support.web import create, notebook_key, scan_terminal

SHEETS = DATA / "sheets"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(os.environ, "SCOREKEEPER_DATABASE", "games.db")


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_check_gives_every_recorded_total_one_line_for_each_file():
    done = run("check", "--json", *RECORDED)
    assert done.exit_code == 0
    for line, path in zip(done.stdout.splitlines(), RECORDED, strict=True):
        assert [entry["totals"] for entry in json.loads(line)["rounds"]] == written_totals(path)


def test_check_prints_the_sheet_the_standings_and_a_total_that_differs(tmp_path):
    game = load(DATA / "tap-count.json")
    game["rounds"][4]["totals"][0] = 31
    (tmp_path / "game.json").write_text(json.dumps(game))
    done = run("check", "game.json")
    assert done.exit_code == 1
    assert "Round 5, Ana" in done.stdout
    assert "!31→21" in done.stdout
    assert f": {max(game['rounds'][-1]['totals'])}\n2. " in done.stdout


def test_check_exits_with_the_worst_and_goes_on_after_an_unreadable_file():
    done = run("check", "--json", "absent.csv", SHEETS / "miss-added.csv", ".")
    answers = list(map(json.loads, done.stdout.splitlines()))
    assert (done.exit_code, answers[0]["error"]["code"], len(answers[1]["faults"])) == (
        2,
        "cannot_open",
        1,
    )


def test_check_suggests_the_flags_that_clear_a_sheet():
    flags = re.search("--rule.*", run("check", SHEETS / "award-5.csv").stdout)[0].split()
    assert run("check", SHEETS / "award-5.csv", *flags).exit_code == 0
    assert "Totul e socotit corect" in run("check", "--lang", "ro", SHEETS / "clean.csv").stdout
    assert "streak_length" in run("check", "--rule", "jokers=2", SHEETS / "clean.csv").stderr


@pytest.mark.usefixtures("pango")
def test_sheet_writes_a_games_pdf(tmp_path):
    game = random_game(1)
    (tmp_path / "game.json").write_bytes(export_game(game, "json"))
    assert run("sheet", "--game", "game.json", "--paper", "letter", "-o", "game.pdf").exit_code == 0
    (page,) = pages((tmp_path / "game.pdf").read_bytes())
    assert holds_in_order(rows(page, game.played)[-1][2], score(game).totals)


@pytest.mark.usefixtures("pango")
@pytest.mark.parametrize("file", ["all.pdf", "all.docx"])
def test_sheet_shows_progress_for_all(file):
    done = run("sheet", "--all", "--rule", "length=short", "-o", file)
    assert re.findall(r"^(\d)/8", done.stderr, re.MULTILINE) == list("12345678")


def test_sheet_as_html_needs_no_other_file(tmp_path):
    run("sheet", "--names", "Ana, Dan, Ioana", "--first-bidder", 1, "--ink", "bw", "-o", "a.html")
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "Ioana" in page
    assert set(re.findall(r'(?:src|href)="(\w+)', page)) == {"data"}


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--players 7 -o a.pdf", "3, 4, 5, 6"),
        ("--players 4 --variant up -o a.pdf", "1-first, 8-first"),
        ("--players 4 --paper a3 -o a.pdf", "a4, letter"),
        ("--players 3 --names a,b,c,d -o a.pdf", "more names"),
        ("--players 4 -o a.txt", ".pdf, .html, .docx"),
        ("--players 4 -o absent/a.html", "cannot be opened"),
        ("-o a.pdf", "Choose one"),
    ],
)
def test_a_refused_sheet_says_why_and_writes_nothing(arguments, said, tmp_path):
    done = run("sheet", *arguments.split())
    assert (done.exit_code, said in done.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_without_pango_all_but_pdfs_works_and_the_old_file_stays(tmp_path):
    (tmp_path / "hidden").mkdir()
    (tmp_path / "hidden" / "weasyprint.py").write_text("print('banner'); raise OSError('no pango')")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "hidden")}
    (tmp_path / "a.pdf").write_text("old")
    command = [*SCOREKEEPER, "sheet", "--players", "4", "-o", "a.pdf"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout, (tmp_path / "a.pdf").read_text()) == (2, "", "old")
    assert all(system in done.stderr for system in ("apt install", "brew install", "MSYS2"))
    with Server("games.db", env=environment) as server:
        key = server.create(random_game(1))["key"]
        refused = server.request("GET", f"/games/{key}/sheet.pdf")
        assert (refused.status, b"brew install" in refused.body) == (503, True)
        assert {
            server.request("GET", path).status
            for path in ("/sheet.docx", f"/games/{key}/sheet.html")
        } == {200}


def test_serve_says_that_it_is_on_the_network_and_shows_a_code_that_scans(monkeypatch, capsys):
    monkeypatch.setattr(addresses, "own_addresses", lambda: ["192.0.2.7"])
    announce(Settings())
    said = capsys.readouterr().out
    assert "Anyone on this network" in said
    assert scan_terminal(said) == "http://192.0.2.7:8000/"


def test_a_port_in_use_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [*SCOREKEEPER, "serve", "--host", "127.0.0.1", "--port", port]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith(f"Port {port} is in use")


def test_games_lists_links_and_a_code_for_the_game_in_progress(make_app):
    client = make_app().test_client()
    playing, past = create(client, random_game(1, rounds=2)), create(client, random_game(2))
    said = run("games", "--public-url", "https://whist.example/club/").stdout
    assert all(key in said for key in (notebook_key(client), past["key"], past["watch_key"]))
    assert scan_terminal(said) == f"https://whist.example/club/games/{playing['key']}"


def test_export_and_import_do_the_pages_job(make_app, tmp_path):
    client, game = make_app().test_client(), random_game(1, any_rules=True)
    key = create(client, game)["watch_key"]
    for name in ("g.json", "g.csv", "g.xlsx"):
        run("export", f"http://whist.example/games/{key}", "-o", name)
        assert read_any_game((tmp_path / name).read_bytes()) == game
    run("export", notebook_key(client), "-o", "notebook.json")
    assert (tmp_path / "notebook.json").read_bytes() == client.get(
        f"/notebooks/{notebook_key(client)}/export.json"
    ).data
    said = [
        run("import", name, "--database", "other.db").stdout
        for name in ("notebook.json", "notebook.json", "g.csv")
    ]
    assert [line.split(".")[0] for line in said] == [
        "1 game was added",
        *["0 games were added"] * 2,
    ]


def test_commands_spare_the_database_and_invent_none(make_app, tmp_path):
    assert (run("games").exit_code, list(tmp_path.iterdir())) == (2, [])
    make_app()
    assert "database itself" in run("backup", "games.db").stderr
    assert "Nothing is here" in run("export", "0" * 32, "-o", "a.json").stderr
    run("export", "--all", "-o", "all.json")
    assert sys.platform == "win32" or (tmp_path / "all.json").stat().st_mode & 0o077 == 0


def test_control_characters_from_a_file_do_not_reach_the_terminal(tmp_path):
    (tmp_path / "game.json").write_text('{"players": ["A", "B", "C"], "\\u001b[2J": 1}')
    said = CliRunner().invoke(main, ["check", str(tmp_path / "game.json")]).output
    assert ("\x1b" in said, "\\x1b[2J" in said) == (False, True)
