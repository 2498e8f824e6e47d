"""What the first release stored must open, whole, in every later one."""

import shutil

import pytest

from scorekeeper.formats.archive import read_archive
from scorekeeper.formats.files import read_any_game
from scorekeeper.formats.gamefile import read_game
from scorekeeper.rules.errors import Unreadable
from scorekeeper.storage import transfer
from scorekeeper.storage.games import Games
from scorekeeper.storage.notebooks import Notebooks
from tests.support.games import DATA, load

FILES = DATA / "format-1"
EXPECTED = load(FILES / "expected.json")


def check_installation(client):
    for kept in EXPECTED["games"]:
        state = client.get(f"/api/games/{kept['key']}").json
        assert (state["watch_key"], state["revision"]) == (kept["watch_key"], kept["revision"])
        assert state["result"]["totals"] == kept["totals"]
        assert state["game"]["rules"].items() >= kept["game"]["rules"].items()
        assert all(
            state["game"][field] == value
            for field, value in kept["game"].items()
            if field not in ("format", "rules")
        )
    corrected = f"/api/games/{EXPECTED['games'][0]['watch_key']}"
    assert (
        "Ștefan bid 4, not 3" in client.get(f"{corrected}/changes").json["changes"][-1]["message"]
    )
    assert client.get(f"{corrected}/revisions/1").json["game"]["rounds"][0]["bids"] == [4, 3, 0]
    assert client.get(f"/api/games/{EXPECTED['retired']}").status_code == 410
    page = client.get(f"/notebooks/{EXPECTED['notebook']}/all-time").text
    assert all(said in page for said in ("Joi seara", "Fane counts as Ștefan"))
    client.get(f"/notebooks/{EXPECTED['notebook']}")
    client.post(f"/games/{EXPECTED['deleted']}/restore")
    assert client.get(f"/api/games/{EXPECTED['deleted']}").json["result"]["finished"]


def test_its_database_opens(make_app, tmp_path):
    shutil.copy(FILES / "games.db", tmp_path)
    check_installation(make_app().test_client())


def test_its_whole_export_opens(client):
    database = client.application.extensions["scorekeeper"].database
    transfer.import_all(database, read_archive((FILES / "all.json").read_bytes()))
    check_installation(client)


def test_its_notebook_opens(database):
    done = transfer.import_notebook(
        database, read_archive((FILES / "notebook.json").read_bytes()), None
    )
    notebook = Notebooks(database).get(done.notebook)
    first = Notebooks(database).shelf(notebook, "kept", 0, 9)[-1]
    assert (done.added, notebook.name, notebook.merged_names) == (
        3,
        "Joi seara",
        {"Fane": "Ștefan"},
    )
    assert Games(database).get(first.key).read() == read_game((FILES / "game.json").read_bytes())


@pytest.mark.parametrize("name", ["game.csv", "game.xlsx"])
def test_its_spreadsheets_open(name):
    assert read_any_game((FILES / name).read_bytes()) == read_game(
        (FILES / "game.json").read_bytes()
    )


@pytest.mark.parametrize("name", ["all.json", "notebook.json", "game.json", "game.csv"])
def test_the_same_files_from_a_newer_release_are_refused(name):
    data = (FILES / name).read_bytes()
    for old, new in (
        (b'"format":1', b'"format":999'),
        (b'"format": 1', b'"format": 999'),
        (b"format=1", b"format=999"),
    ):
        data = data.replace(old, new, 1)
    with pytest.raises(Unreadable, match="newer format"):
        read_archive(data)
