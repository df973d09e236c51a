"""From a template to a page in the reader's language."""

from functools import cache
from pathlib import Path
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import HTMLResponse

from capicua.server.i18n import LANGUAGES, SWITCH, script_messages, translator, translator_for
from capicua.server.pages import names
from capicua.server.pages.summary import summary

TEMPLATES = Path(__file__).parent.parent / "templates"
YEAR = 365 * 24 * 60 * 60


def render(request: Request, template: str, /, status: int = 200, **values: object) -> HTMLResponse:
    language = translator(request).language
    switches = {code: _switch(request, code) for code in LANGUAGES if code != language}
    page = environment(language).get_template(template)
    response = HTMLResponse(
        page.render(request=request, switches=switches, **values),
        status,
        {"Content-Language": language, "Vary": "Accept-Language, Cookie"},
    )
    if request.query_params.get(SWITCH) == language:
        response.set_cookie(SWITCH, language, max_age=YEAR, httponly=True)
    return response


def _switch(request: Request, language: str) -> str:
    """A link to this same page in another language."""
    return "?" + urlencode({**request.query_params, SWITCH: language})


@cache
def environment(language: str) -> Environment:
    """One for each language, so that macros translate without being handed a context."""
    words = translator_for(language)

    # A value is escaped unless it is markup, such as a link that a macro made.
    def gettext(text: str, /, **values: object) -> Markup:
        return escape(words.template(text)).format(**values)

    def ngettext(one: str, many: str, n: int, /, **values: object) -> Markup:
        return escape(words.plural_template(one, many, n)).format(n=n, **values)

    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    jinja.globals.update(
        _=gettext,
        ngettext=ngettext,
        language=language,
        LANGUAGES=LANGUAGES,
        script_messages=script_messages(language),
        game_title=lambda variant: names.game_title(words, variant),
        level_name=lambda level: names.level_name(words, level),
        summary=lambda rules: summary(words, rules),
    )
    return jinja
