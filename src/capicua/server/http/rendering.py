"""From a template to a page in the reader's language."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
)
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import HTMLResponse

from capicua.i18n import LANGUAGES, NP_, names
from capicua.i18n.catalogues import translator_for
from capicua.i18n.rules import summary
from capicua.server.http import worlds
from capicua.server.http.script_messages import plural_forms, script_messages
from capicua.server.i18n import SWITCH, translator

SERVER = Path(__file__).parent.parent
YEAR = 365 * 24 * 60 * 60
_TILE_IN_TEXT = re.compile(r"(<script.*?</script>|<[^>]*>)|\b\d+-\d+\b", re.DOTALL)


def render(request: Request, template: str, /, status: int = 200, **values: object) -> HTMLResponse:
    """A value named `query` replaces the request's own in the link that switches language."""
    language = translator(request).language
    query = dict(parse_qsl(str(values.get("query", request.url.query))))
    switches = {
        code: "?" + urlencode(query | {SWITCH: code}) for code in LANGUAGES if code != language
    }
    scenery = {"world": worlds.chosen(request.cookies), "worlds": worlds.discover()}
    page = environment(language).get_template(template)
    response = HTMLResponse(
        page.render({"request": request, "switches": switches, **scenery, **values}),
        status,
        {"Content-Language": language},
    )
    if request.query_params.get(SWITCH) == language:
        response.set_cookie(SWITCH, language, max_age=YEAR, httponly=True)
    return response


def unbroken(html: Markup) -> Markup:
    """Keep a tile's name on one line: a browser would break "12-12" at its hyphen."""
    return Markup(
        _TILE_IN_TEXT.sub(lambda m: m[1] or f'<span class="unbroken">{m[0]}</span>', html)
    )


@cache
def environment(language: str) -> Environment:
    """One for each language, so that macros translate without being handed a context."""
    words = translator_for(language)

    # A value is escaped unless it is markup, such as a link that a macro made.
    def gettext(text: str, /, **values: object) -> Markup:
        return escape(words.template(text)).format(**values)

    def ngettext(one: str, many: str, n: int, /, **values: object) -> Markup:
        return escape(words.plural_template(one, many, n)).format(n=n, **values)

    def pgettext(context: str, text: str, /, **values: object) -> Markup:
        return gettext(NP_(context, text), **values)

    def npgettext(context: str, one: str, many: str, n: int, /, **values: object) -> Markup:
        return ngettext(NP_(context, one), many, n, **values)

    jinja = Environment(
        loader=_loader(),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    jinja.filters["unbroken"] = unbroken
    jinja.globals.update(
        _=gettext,
        ngettext=ngettext,
        pgettext=pgettext,
        npgettext=npgettext,
        language=language,
        LANGUAGES=LANGUAGES,
        GAMES=names.GAMES,
        FAMILIES=names.FAMILIES,
        script_messages=script_messages(language),
        plural_forms=plural_forms(words),
        game_title=lambda variant: names.game_title(words, variant),
        level_name=lambda level: names.level_name(words, level),
        summary=lambda rules: summary(words, rules),
    )
    return jinja


def _loader() -> BaseLoader:
    """`tables/page.html` is in `tables/templates/`. What all share is in `templates/`."""
    features = {each.parent.name: FileSystemLoader(each) for each in SERVER.glob("*/templates")}
    return ChoiceLoader([PrefixLoader(features), FileSystemLoader(SERVER / "templates")])
