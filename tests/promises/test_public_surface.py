"""Programs rely on these names. Lines may be added here, and never removed or changed."""

import inspect

import scorekeeper
from scorekeeper.cli import main

SIGNATURES = {
    "Game": "players variant= * first_bidder= rules= rounds= title= date= fixed_dealer= ended= "
    "plan= opening=",
    "Game.adjust": "self seat points note= * number=",
    "Game.arrive": "self name seat total=",
    "Game.sit_out": "self seat",
    "Game.come_back": "self seat",
    "Game.replan": "self cards",
    "Opening": "rounds totals streaks=",
    "Adjustment": "player points note=",
    "Game.bid": "self bid",
    "Game.take": "self tricks",
    "Game.play": "self bids tricks",
    "Game.announce_zero": "self seat",
    "Game.redo": "self",
    "Game.end": "self",
    "Game.order": "self number",
    "Game.dealer": "self number",
    "Round": "cards bids tricks= * zero= waived= inferred= out= first= adjustments=",
    "Rules": "* streak_length= streak_bonus= streak_penalty= one_card_rounds= points= length= "
    "last_bid_rule= forehead= play_for_zero= hit_points=",
    "round_points": "bid tricks rules=",
    "schedule": "players variant= rules=",
    "score": "game",
}
ATTRIBUTES = {
    "Game": "schedule played finished turn allowed_bids",
    "Round": "scored",
    "Result": "players totals places finished winners rounds streaks playing_for_zero won_by_zero",
}
FLAGS = {
    "serve": "--host --port --database --public-url --allow-host --trusted-proxy --max-game-kb "
    "--max-import-kb --max-changes --games-per-minute --checks-per-minute --pdfs-per-minute "
    "--photos-per-minute --syncs-per-minute --lang",
    "site": "-o --output --lang",
    "sheet": "--players --variant --plan --names --first-bidder --rule --all --game --paper --ink "
    "--lang -o --output",
    "check": "files --json --rule --lang",
    "games": "--database --host --port --public-url --lang",
    "export": "key --all -o --output --database --lang",
    "import": "file --notebook --database --lang",
    "backup": "file --database --lang",
}
ROUTES = """
    GET /  GET /healthz  POST /api/check  POST /api/games  GET /api/games/KEY  PUT /api/games/KEY
    GET /api/games/KEY/changes  GET /api/games/KEY/revisions/1  GET /games/KEY
    GET /games/KEY/sheet.pdf  GET /games/KEY/sheet.html  GET /games/KEY/export.json
    GET /games/KEY/export.csv  GET /games/KEY/export.xlsx  GET /notebooks/KEY
    GET /notebooks/KEY/export.json  GET /sheet.pdf  GET /sheet.html
    GET /sheet.docx  GET /sheet.xlsx
"""


def signature(name):
    found = scorekeeper
    for part in name.split("."):
        found = getattr(found, part)
    words = []
    for argument in inspect.signature(found).parameters.values():
        if argument.kind is argument.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        words.append(argument.name + "=" * (argument.default is not argument.empty))
    return " ".join(words)


def test_the_python_names():
    names = {name.split(".")[0] for name in (*SIGNATURES, *ATTRIBUTES)}
    assert set(scorekeeper.__all__) == names | {"RuleError"}
    assert {name: signature(name) for name in SIGNATURES} == SIGNATURES
    for name, attributes in ATTRIBUTES.items():
        assert set(attributes.split()) <= set(dir(getattr(scorekeeper, name)))


def test_the_commands_and_flags():
    commands = {name: main.get_command(None, name) for name in main.list_commands(None)}
    flags = {
        name: " ".join(o for p in command.params for o in p.opts)
        for name, command in commands.items()
    }
    assert flags == FLAGS


def test_the_routes(make_app):
    urls, words = make_app().url_map.bind("localhost"), ROUTES.replace("KEY", "0" * 32).split()
    calls = zip(words[::2], words[1::2], strict=True)
    assert [path for method, path in calls if not urls.test(path, method)] == []
