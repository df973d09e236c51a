import json
import re

from capicua.server.http.script_messages import script_keys, script_messages
from capicua.server.http.static_files import STATIC

IMPORT = re.compile(r'(?:^import [^;]*?|\bimport\()"(\.[^"]+)"', re.MULTILINE)


def reached(paths):
    """These scripts, and all that they import."""
    found = list(paths)
    for path in found:
        code = re.sub(r"/\*\*.*?\*/", "", path.read_text("utf-8"), flags=re.DOTALL)
        found += {(path.parent / name).resolve() for name in IMPORT.findall(code)} - set(found)
    return found


def test_the_home_page_brings_the_messages_of_its_scripts_and_not_a_games(reader):
    page = reader.get("/?lang=es").text
    sent = json.loads(re.search(r'id="messages">(.*?)</script>', page)[1])
    scripts = reached(STATIC / name for name in re.findall(r'src="/static/(js/[^"]+)"', page))
    needed = {key for path in scripts for key in script_keys(path.read_text("utf-8"))}
    assert "The server could not be reached. Try again." in needed
    assert needed - set(sent) == set()
    assert len(sent) < len(script_messages("es")) / 2
