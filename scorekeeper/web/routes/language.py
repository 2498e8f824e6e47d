"""Choose each request's language: by `?lang=`, by the switch, or else by the browser."""

from flask import Blueprint, current_app, redirect, request, url_for
from werkzeug.wrappers import Response

from scorekeeper.i18n import LANGUAGES, language
from scorekeeper.web.responses import set_cookie

COOKIE = "scorekeeper_language"
blueprint = Blueprint("language", __name__)


def choose_language() -> None:
    wishes = [request.args.get("lang"), request.cookies.get(COOKIE)]
    wishes += [tag[:2].lower() for tag, quality in request.accept_languages if quality]
    language.set(next((wish for wish in wishes if wish and wish in LANGUAGES), LANGUAGES[0]))


@blueprint.get("/language/<any(en, ro):code>")
def switch(code: str) -> Response:
    came_from = request.referrer or ""
    is_ours = came_from.startswith(request.url_root) and came_from.isprintable()
    # A refused form is shown at an address that takes nothing but the form.
    path = "/" + came_from.removeprefix(request.url_root).partition("?")[0]
    is_ours = is_ours and current_app.url_map.bind("").test(path, "GET")
    response = redirect(came_from if is_ours else url_for("home.home"), 303)
    set_cookie(response, COOKIE, code)
    return response
