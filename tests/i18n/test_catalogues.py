import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from capicua.i18n import LANGUAGES
from tests.support.messages import PACKAGE
from tests.support.records import WHOLE

ITALIAN = """
msgid "Find your game"
msgstr "Scegli il tuo gioco"

msgid "Classic Felt"
msgstr "Panno classico"

msgid "Your turn"
msgstr "Tocca a te"

msgid "there is no table with that code"
msgstr "non c'è un tavolo con quel codice"

msgctxt "award"
msgid "pips left"
msgstr "punti in mano"
"""
POLISH = """
msgid "{n} tile"
msgid_plural "{n} tiles"
msgstr[0] "{n} kamień"
msgstr[1] "{n} kamienie"
msgstr[2] "{n} kamieni"
"""
USE_THEM = """
import json, sys
from capicua.i18n.catalogues import translator_for
from tests.support.commands import capicua
from tests.support.records import WHOLE
from tests.support.site import site

said = {"check": capicua("check", "-", stdin=WHOLE.encode()).out}
with site(sys.argv[1]) as client:
    swiss = {"Accept-Language": "it-CH,en;q=0.5"}
    said["home"] = client.get("/", headers=swiss).text
    said["learn"] = client.get("/learn", headers=swiss).text
    said["api"] = client.get("/api/v1/tables/NOTATABLE", headers=swiss).json()["detail"]
    said["polish page"] = client.get("/?lang=pl").text
polish = translator_for("pl")
said["polish"] = [polish.ngettext("{n} tile", "{n} tiles", n) for n in (1, 2, 5, 12, 22)]
print(json.dumps(said))
"""


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    """What a copy of the package says, once it has two more languages."""
    root = tmp_path_factory.mktemp("languages")
    i18n = shutil.copytree(PACKAGE, root / "capicua") / "i18n"
    listing = i18n / "__init__.py"
    for code, name, entries in (("it", "Italiano", ITALIAN), ("pl", "Polski", POLISH)):
        line = f'LANGUAGES = {{\n    "{code}": "{name}",'
        listing.write_text(listing.read_text("utf-8").replace("LANGUAGES = {", line), "utf-8")
        (i18n / "locales" / code).mkdir()
        (i18n / "locales" / code / "site.po").write_text(entries, "utf-8")
    path = os.pathsep.join(map(str, (root, PACKAGE.parents[1])))
    environment = os.environ | {"PYTHONPATH": path, "LC_ALL": "it_CH.UTF-8"}
    return json.loads(
        subprocess.check_output([sys.executable, "-c", USE_THEM, root], env=environment)
    )


def test_a_new_language_is_its_catalogues_and_one_line(said):
    assert "Scegli il tuo gioco" in said["home"]
    assert "Panno classico" in said["home"]
    assert '"Your turn":["Tocca a te"]' in said["learn"]
    assert 'hreflang="pl">Polski' in said["home"]
    assert said["api"] == "non c'è un tavolo con quel codice"
    assert "José +13 (punti in mano)" in said["check"]


def test_a_regional_tag_finds_its_language(said):
    assert re.search('<html[^>]* lang="it"', said["home"])


def test_what_is_not_translated_yet_stays_in_english(said):
    assert "New game" in said["home"]


def test_plurals_follow_the_languages_own_rule(said):
    assert said["polish"] == ["1 kamień", "2 kamienie", "5 kamieni", "12 kamieni", "22 kamienie"]
    assert 'data-plural-forms="20111222222222222222221112' in said["polish page"]


def test_only_one_file_lists_the_languages():
    others = LANGUAGES.keys() - {"en"}
    named = re.compile("|".join(rf"""["'=/]{code}["'/&]|{LANGUAGES[code]}""" for code in others))
    sources = (path for kind in ("py", "js", "html", "json") for path in PACKAGE.rglob(f"*.{kind}"))
    listing = [path for path in sources if named.search(path.read_text("utf-8"))]
    # The tags in regions.py describe names and browsers: a new translation adds nothing there.
    assert sorted(listing) == [PACKAGE / "i18n" / name for name in ("__init__.py", "regions.py")]


def test_checking_a_record_in_spanish_loads_no_server():
    code = (
        "import atexit, sys; from capicua.cli import main\n"
        "atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
        "main(['check', '-', '--lang', 'es'])"
    )
    command = [sys.executable, "-X", "utf8", "-c", code]
    done = subprocess.run(command, input=WHOLE, capture_output=True, encoding="utf-8", check=True)
    assert "Mano 1: José hizo dominó" in done.stdout
    loaded = set(done.stderr.split())
    assert "capicua.i18n.catalogues" in loaded
    assert not loaded & {"capicua.server", "fastapi", "starlette", "jinja2", "sqlalchemy"}
