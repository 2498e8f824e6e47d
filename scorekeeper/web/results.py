"""A game's results, its exports, and how to play."""

from flask import Blueprint, Response, render_template

from scorekeeper.formats.files import export_game
from scorekeeper.printing.printout import Printout
from scorekeeper.rules.house import DEFAULT_RULES, changed_rules
from scorekeeper.rules.scoring import round_points, score
from scorekeeper.rules.sheet import filled_sheet
from scorekeeper.stats import chart
from scorekeeper.stats.game import form
from scorekeeper.web import keyring
from scorekeeper.web.responses import download
from scorekeeper.web.services import services

blueprint = Blueprint("results", __name__)


@blueprint.get("/games/<key:key>/results")
def results(key: str) -> str:
    stored = services().games.get(key)
    game = stored.read()
    result, seats = score(game), range(len(game.players))
    return render_template(
        "results/results.html",
        key=key,
        stored=stored,
        game=game,
        result=result,
        order=sorted(seats, key=result.places.__getitem__),
        forms=[form(game, result, seat) for seat in seats],
        plot=chart.chart(result) if result.rounds else None,
        frame=chart,
        can_delete=services().notebooks.holding(keyring.held(), key) is not None,
    )


@blueprint.get("/games/<key:key>/export.<any(json, csv, xlsx):extension>")
def export(key: str, extension: str) -> Response:
    services().count("checks")
    game = services().games.get(key).read()
    name = Printout((filled_sheet(game),)).file_name(extension)
    return download(export_game(game, extension), name)


@blueprint.get("/rules")
@blueprint.get("/games/<key:key>/rules")
def how_to_play(key: str | None = None) -> str:
    rules = services().games.get(key).read().rules if key else DEFAULT_RULES
    cases = ((0, 0), (3, 3), (3, 1), (3, 5))
    return render_template(
        "results/rules.html",
        key=key,
        rules=rules,
        changed=changed_rules(rules),
        examples=[(bid, tricks, round_points(bid, tricks, rules)) for bid, tricks in cases],
    )
