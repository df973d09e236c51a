"""Every message of the server, the templates, the scripts and the engine is in every language."""

from collections import defaultdict
from string import Formatter

import pytest

from capicua.i18n import LANGUAGES
from capicua.i18n.catalogues import catalogue, forms, key, translator_for
from capicua.server.http.script_messages import script_keys
from capicua.server.http.static_files import STATIC
from tests.support import messages

translated = pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))


def placeholders(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name is not None}


@translated
def test_no_translation_is_missing(language):
    missing = [messages.entry(*item, language) for item in messages.untranslated(language).items()]
    assert not missing, "\n".join(missing)


@translated
def test_a_translation_has_the_placeholders_of_its_english(language):
    known = translator_for(language).messages
    wrong = [
        (english, other)
        for message in messages.in_source()
        for form, other in enumerate(known.get(message[0], ()))
        for english in [message[min(form, len(message) - 1)]]
        # A singular may spell its number out.
        if (placeholders(english) ^ placeholders(other))
        - ({"n"} if english != message[-1] else set())
    ]
    assert wrong == []


@translated
def test_files_that_share_a_message_agree_on_it(language):
    said = defaultdict(dict)
    for path, message in catalogue(language):
        said[key(message)][forms(message.string)] = path.name
    assert {key: ways for key, ways in said.items() if len(ways) > 1} == {}


@translated
def test_no_translation_outlives_its_message(language):
    used = {message[0] for message in messages.in_source()}
    stale = [(path.name, m.id) for path, m in catalogue(language) if key(m) not in used]
    assert stale == []


def test_the_servers_quick_scan_of_scripts_finds_what_babel_finds():
    for path in STATIC.rglob("*.js"):
        parsed = {message[0] for message in messages.in_script(path)}
        assert set(script_keys(path.read_text("utf-8"))) == parsed, path


@pytest.mark.parametrize(
    ("reader", "source"),
    [
        (messages.in_python, 'raise RulesError("a {x}", x=_.ngettext("b", "bs", 2))'),
        (messages.in_template, '<p title="{{ _("a {x}", x=1) }}">{{ ngettext("b", "bs", 2) }}'),
        (messages.in_script, 'say(t("a {x}", { x: 1 }), `${tn("b", "bs", 2)}!`);'),
    ],
)
def test_messages_are_found_in_each_kind_of_source(reader, source, tmp_path):
    (tmp_path / "source").write_text(source)
    assert sorted(reader(tmp_path / "source")) == [("a {x}",), ("b", "bs")]
