"""The templates' environment. It needs only Jinja, so the browser's worker can build one too."""

import re

from jinja2 import BaseLoader, Environment, StrictUndefined
from markupsafe import Markup, escape

from capicua.i18n import LANGUAGES, NP_, REGIONAL_TAGS, Translator, names, regions
from capicua.i18n.rules import summary
from capicua.server.http.policies import PAGE_POLICY
from capicua.table.bot_seats import bot_title
from capicua.table.local_match import LOCAL_BOTS

# What storing the app downloads, rounded up. A test holds it to the files.
DOWNLOAD_MB = 9

_TILE_IN_TEXT = re.compile(r"(<script.*?</script>|<[^>]*>)|\b\d+-\d+\b", re.DOTALL)


def unbroken(html: Markup) -> Markup:
    """Keep a tile's name on one line: a browser would break "12-12" at its hyphen."""
    return Markup(
        _TILE_IN_TEXT.sub(lambda m: m[1] or f'<span class="unbroken">{m[0]}</span>', html)
    )


def new_environment(words: Translator, loader: BaseLoader) -> Environment:
    """One for each language, so that macros translate without being handed a context."""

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
        loader=loader,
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
        language=words.language,
        language_tag=REGIONAL_TAGS.get(words.language, words.language),
        LANGUAGES=LANGUAGES,
        GAMES=names.GAMES,
        FAMILIES=names.FAMILIES,
        SUGGESTED=regions.SUGGESTED,
        serverless=False,
        exported=False,
        DOWNLOAD_MB=DOWNLOAD_MB,
        LOCAL_BOTS=LOCAL_BOTS,
        PAGE_POLICY=PAGE_POLICY,
        game_title=lambda variant: names.game_title(words, variant),
        other_names=lambda variant: regions.other_names(words, variant),
        level_name=lambda level: names.level_name(words, level),
        bot_title=lambda bot: bot_title(words, bot),
        summary=lambda rules: summary(words, rules),
    )
    return jinja
