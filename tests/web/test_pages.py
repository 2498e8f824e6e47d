import datetime
import io
import re

import openpyxl
import pytest

from scorekeeper import Game, Rules
from scorekeeper.formats.files import export_game
from scorekeeper.paths import STATIC
from scorekeeper.web.serving import addresses
from tests.support.games import NAMES, random_game
from tests.support.pdfs import pages
from tests.support.web import create, notebook_key, words

HOSTILE = ["<script>x</script>", "\"'><b>", "{{ 7 * 7 }}"]


def links(response):
    return re.findall(r'"key":"([0-9a-f]{32})"', response.text)


def upload(client, data):
    return client.post(
        "/notebooks/import", data={"file": (io.BytesIO(data), "file")}, follow_redirects=True
    )


def test_the_browser_chooses_the_language_and_the_switch_overrides_it(client):
    assert "Joc nou" in client.get("/", headers={"Accept-Language": "de, ro-MD;q=0.8"}).text
    assert "New game" in client.get("/").text
    assert client.get(
        "/language/ro", headers={"Referer": "http://localhost/rules"}
    ).location.endswith("/rules")
    assert (
        client.get("/language/ro", headers={"Referer": "http://localhost.example/"}).location == "/"
    )
    assert "Jucătorul {number}" in client.get("/new", headers={"Accept-Language": "en"}).text


def test_home_is_given_the_notebooks_newest_games_and_can_ask_for_more(client):
    playing = create(client, random_game(0, rounds=3))["key"]
    past = [
        create(client, random_game(n, date=datetime.date(2026, 1, 9 - n)))["key"] for n in range(7)
    ]
    home = client.get("/")
    assert links(home) == [playing, *past[:6]]
    listed = client.get("/api/shelf?finished=20").json["games"]
    assert [game["key"] for game in listed] == [playing, *past]
    assert links(client.get(f"/api/shelf?id={listed[3]['id']}")) == [past[2]]
    assert links(client.application.test_client().get("/")) == []


def test_the_start_form_offers_known_names_and_the_last_rules(client):
    create(client, Game(["stefan", "Oana", "Dan"]))
    create(client, Game(NAMES[:3], rules=Rules(streak_bonus=7)))
    page = client.get("/new").text
    assert '"known":["Ana","Ștefan","Ioana","Oana","Dan"]' in page
    assert '"streak_bonus":7' in page


def test_a_browser_can_hold_several_notebooks(client):
    first_game, first = create(client, random_game(1))["key"], notebook_key(client)
    client.post("/notebooks", data={"name": "Colegii"})
    second_game = create(client, random_game(2))["key"]
    assert links(client.get("/")) == [second_game]
    assert first in client.get("/notebooks").text
    client.get(f"/notebooks/{first}")
    assert links(client.get("/")) == [first_game]
    client.post(f"/notebooks/{first}/forget")
    assert links(client.get("/")) == [second_game]


def test_a_game_moves_only_between_notebooks_that_the_browser_holds(client):
    key, first = create(client, random_game(1))["key"], notebook_key(client)
    exported = client.get(f"/notebooks/{first}/export.json").data
    client.post("/notebooks", data={"name": "Colegii"})
    second, stranger = notebook_key(client), client.application.test_client()
    create(stranger, random_game(2))
    assert second in client.get(f"/games/{key}/results").text
    assert second not in stranger.get(f"/games/{key}/results").text
    for who in (client, stranger):
        assert (
            who.post(f"/games/{key}/move", data={"to": notebook_key(stranger)}).status_code == 404
        )
    for _ in range(2):
        moved = client.post(f"/games/{key}/move", data={"to": second}, follow_redirects=True)
        assert (links(moved), "was moved" in words(moved)) == ([key], True)
    assert links(client.get(f"/notebooks/{first}", follow_redirects=True)) == []
    upload(client, exported)
    assert "has this game already" in words(client.post(f"/games/{key}/move", data={"to": first}))


def test_a_refused_notebook_name_keeps_what_was_typed(client):
    create(client, random_game(1))
    response = client.post(f"/notebooks/{notebook_key(client)}/name", data={"name": "x" * 81})
    assert (response.status_code, f'value="{"x" * 81}"' in response.text) == (422, True)
    assert "too long" in words(response)


def test_names_merge_and_part_again_without_changing_a_game(client):
    games = [
        create(client, random_game(1, 3, names=["Ana", name, "Dan"])) for name in ("Fane", "Ștefan")
    ]
    address = f"/notebooks/{notebook_key(client)}"
    merged = client.post(
        f"{address}/merge", data={"alias": "Fane", "name": "Ștefan"}, follow_redirects=True
    )
    assert re.search(r"Ștefan 2 \d", words(merged))
    assert client.post(f"{address}/merge", data={"alias": "Ana", "name": "ana"}).status_code == 422
    together = client.post(f"{address}/merge", data={"alias": "Ana", "name": "Dan"})
    assert (together.status_code, "two people" in words(together)) == (422, True)
    parted = client.post(f"{address}/merge", data={"alias": "Fane"}, follow_redirects=True)
    assert re.search(r"Fane 1 \d", words(parted))
    assert client.get(f"/api/games/{games[0]['key']}").headers["ETag"] == games[0]["etag"]


def test_delete_restore_and_erase(client):
    key = create(client, random_game(1))["key"]
    client.post(f"/games/{key}/delete")
    assert (links(client.get("/")), client.get(f"/api/games/{key}").status_code) == ([], 410)
    client.post(f"/games/{key}/restore")
    assert links(client.get("/")) == [key]
    client.post(f"/games/{key}/delete")
    client.post(f"/games/{key}/erase")
    assert key not in client.get("/notebooks").text
    assert client.post(f"/games/{key}/restore").status_code == 404
    assert client.get(f"/api/games/{key}").json["error"]["code"] == "gone"


def test_a_notebook_and_each_export_import_once(client):
    games = [random_game(n, rounds=[None, 4][n % 2], any_rules=True) for n in range(4)]
    keys = [create(client, game)["key"] for game in games]
    exported = client.get(f"/notebooks/{notebook_key(client)}/export.json").data
    other = client.application.test_client()
    assert "4 games were added" in words(upload(other, exported))
    assert "0 games were added. Already here: 4" in words(upload(other, exported))
    assert other.get(f"/notebooks/{notebook_key(other)}/export.json").data == exported
    for extension in ("json", "csv", "xlsx"):
        assert "Already here: 1" in words(
            upload(other, client.get(f"/games/{keys[1]}/export.{extension}").data)
        )
    assert "1 game was added" in words(upload(other, export_game(random_game(9), "csv")))


def test_a_refused_import_names_the_game_and_adds_nothing(client):
    file = b'{"games": [{"game": {"players": ["A", "B", "C"]}}, {"game": {"players": ["A", "B"]}}]}'
    response = upload(client, file)
    assert (response.status_code, links(client.get("/"))) == (422, [])
    assert "Game 2 (A, B): Whist needs 3 to 6 players" in words(response)
    assert "on the host" in words(upload(client, b'{"notebooks": [], "games": []}'))


def test_names_stay_text_on_every_page(client):
    key = create(client, random_game(1, 3, names=HOSTILE, title=HOSTILE[0]))["key"]
    notebook = f"/notebooks/{notebook_key(client)}"
    client.post(f"{notebook}/name", data={"name": HOSTILE[1]})
    for path in (
        "/",
        "/new",
        "/notebooks",
        f"{notebook}/all-time",
        f"/games/{key}/sheet.html",
    ):
        page = client.get(path).text
        assert "&lt;" in page or "\\u003c" in page
        assert not any(name in page for name in HOSTILE[:2])


def test_the_table_page_holds_no_scores_and_no_key(client):
    keys = [create(client, random_game(seed))["key"] for seed in (1, 2)]
    assert len({client.get(f"/games/{key}").text for key in [*keys, "0" * 32]}) == 1


@pytest.mark.usefixtures("pango")
def test_a_sheet_has_a_plain_address_and_a_sensible_name(make_app):
    client = make_app().test_client()
    response = client.get(
        "/sheet.pdf?players=5&variant=8-first&names=Ana,Ștefan&lang=ro&streak_bonus=5"
    )
    assert (
        response.headers["Content-Disposition"]
        == 'attachment; filename="whist-5-jucatori-8-first.pdf"'
    )
    text = pages(response.data)[0].extract_text()
    assert all(said in text for said in ("Ștefan", "5 jucători", "+5"))
    assert "a4, letter" in words(client.get("/sheet.pdf?paper=a3"))
    assert client.get("/sheet.xlsx?players=3").data.startswith(b"PK")


def test_on_the_host_links_name_its_network_address(make_app, monkeypatch):
    monkeypatch.setattr(addresses, "own_addresses", lambda: ["192.0.2.7"])
    client = make_app(host="0.0.0.0", port=8123).test_client()
    assert 'value="http://192.0.2.7:8123/"' in client.get("/").text
    made = create(client, random_game(1))
    assert (
        f"http://192.0.2.7:8123/games/{made['watch_key']}"
        in client.get(f"/games/{made['key']}/share").text
    )
    assert 'class="qr"' not in client.get("/", environ_base={"REMOTE_ADDR": "192.0.2.9"}).text
    assert 'class="qr"' not in make_app().test_client().get("/").text


def test_a_pages_modules_are_preloaded_and_served_as_written(client):
    addresses = re.findall(r'"(/static/\w+/(js/.*?))"', client.get("/new").text)
    assert len(addresses) > 5
    for address, name in addresses:
        assert client.get(address).data == (STATIC / name).read_bytes()


def test_a_form_sent_twice_acts_once_and_shows_no_error(client):
    key = re.search(r'name="key" value="(\w+)"', client.get("/notebooks").text)[1]
    for _ in range(2):
        client.post("/notebooks", data={"name": "Joi", "key": key})
    assert len(client.application.extensions["scorekeeper"].notebooks.every()) == 1
    game = create(client, random_game(1))["key"]
    client.post(f"/games/{game}/delete")
    assert [client.post(f"/games/{game}/erase").status_code for _ in range(2)] == [303, 303]


def test_other_phones_are_told_once_that_a_link_was_replaced(client):
    create(client, random_game(1))
    other = client.application.test_client()
    other.get(f"/notebooks/{notebook_key(client)}")
    client.post(f"/notebooks/{notebook_key(client)}/links")
    assert ["was replaced" in words(each.get("/")) for each in (other, other, client)] == [
        True,
        False,
        False,
    ]


def test_the_language_switch_leads_from_a_refused_form_to_a_page(client):
    referrer = {"Referer": "http://localhost/notebooks/import"}
    assert client.get("/language/ro", headers=referrer, follow_redirects=True).status_code == 200


def test_all_blank_spreadsheets_are_the_tabs_of_one_workbook(client):
    book = openpyxl.load_workbook(io.BytesIO(client.get("/sheet.xlsx?players=all").data))
    assert (len(book.sheetnames), book.sheetnames[-1]) == (8, "6 · 8–1–8")
