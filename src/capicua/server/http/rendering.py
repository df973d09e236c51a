"""From a template to a page in the reader's language."""

from urllib.parse import parse_qsl, urlencode

from starlette.requests import Request
from starlette.responses import HTMLResponse

from capicua.i18n import LANGUAGES
from capicua.i18n.catalogues import best_language
from capicua.server.http import worlds
from capicua.server.http.links import public_url
from capicua.server.http.template_files import environment
from capicua.server.i18n import SWITCH, translator

YEAR = 365 * 24 * 60 * 60


def render(request: Request, template: str, /, status: int = 200, **values: object) -> HTMLResponse:
    """A value named `query` replaces the request's own in the links that switch language."""
    language = translator(request).language
    query = dict(parse_qsl(str(values.get("query", request.url.query))))
    switches = {
        code: "?" + urlencode(query | {SWITCH: code}) for code in LANGUAGES if code != language
    }
    scenery = {"world": worlds.chosen(request.cookies), "worlds": worlds.discover()}
    # Link previews need whole addresses.
    static_url = public_url(request, "/static/")
    page = environment(language).get_template(template)
    response = HTMLResponse(
        page.render(
            scenery | values, path=request.url.path, switches=switches, static_url=static_url
        ),
        status,
        {"Content-Language": language},
    )
    if best_language([request.query_params.get(SWITCH, "")]):
        response.set_cookie(SWITCH, language, max_age=YEAR, httponly=True)
    return response
