"""Every message in the source. Run as a module, it prints those that a language still lacks."""

import ast
import json
import sys
from functools import cache
from pathlib import Path

from babel.messages.extract import extract
from jinja2 import Environment, nodes

import capicua
from capicua.i18n import LANGUAGES, NP_
from capicua.i18n.catalogues import plural_rule, translator_for
from capicua.i18n.translator import CONTEXT_END

PACKAGE = Path(capicua.__file__).parent
# How many of a call's first arguments name its message. In some the first is a context.
WITH_CONTEXT = {"pgettext": 2, "NP_": 2, "npgettext": 3}
CALLS = {"_": 1, "N_": 1, "ngettext": 2} | WITH_CONTEXT
SCRIPT_CALLS = {"t": None, "N_": None, "tn": (1, 2), "tp": ((1, "c"), 2), "NP_": ((1, "c"), 2)}
# Only what these files say can reach a player.
SPEAKING = (
    "core/**/*",
    "notation/**/*",
    "bots/**/*",
    "search/__init__.py",
    "search/explain/phrases.py",
    "i18n/**/*",
    "server/**/*",
    "table/*",
    "pad/*",
    "tournaments/**/*",
    *(f"{package}/*" for package in ("daily", "display", "progress", "puzzles", "study")),
    *(f"cli/{name}.py" for name in ("arguments", "language")),
    *(f"cli/commands/{name}.py" for name in ("advise", "check", "play", "puzzles", "review")),
    "arena/limits.py",
    "arena/mining/*",
    "cli/terminal/*",
)
# Only an operator sets a server up.
NEVER_SHOWN = {"SetupError"}


@cache
def in_source():
    """Each message, as its key and any English plural, with the first file that uses it."""
    readers = {".py": in_python, ".html": in_template, ".js": in_script, ".json": in_world}
    found = {}
    for path in speaking():
        for forms in readers.get(path.suffix, lambda _path: ())(path):
            found.setdefault(forms, path.relative_to(PACKAGE).as_posix())
    return found


def speaking():
    return sorted(path for pattern in SPEAKING for path in PACKAGE.glob(pattern))


def in_python(path):
    calls = CALLS | dict.fromkeys(error_classes(), 1)
    if path.is_relative_to(PACKAGE / "notation"):
        calls["error"] = 1  # `Line.error`; elsewhere it would be a logger's.
    for node in ast.walk(python(path)):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            yield from message(name, node.args[: calls.get(name, 0)], ast.Constant)


def in_template(path):
    for call in Environment().parse(path.read_text("utf-8")).find_all(nodes.Call):
        name = getattr(call.node, "name", "")
        yield from message(name, call.args[: CALLS.get(name, 0)], nodes.Const)


def in_script(path):
    options = {"jsx": False, "parse_template_string": True}
    with path.open("rb") as file:
        for _line, text, _notes, context in extract("javascript", file, SCRIPT_CALLS, (), options):
            yield text if isinstance(text, tuple) else (NP_(context, text) if context else text,)


def in_world(path):
    if path.name == "world.json":
        world = json.loads(path.read_text("utf-8"))
        yield from ((world[field]["en"],) for field in ("name", "blurb"))


def message(call, arguments, constant):
    if arguments and all(isinstance(a, constant) and isinstance(a.value, str) for a in arguments):
        texts = [argument.value for argument in arguments]
        yield (NP_(*texts[:2]), *texts[2:]) if call in WITH_CONTEXT else tuple(texts)


@cache
def python(path):
    return ast.parse(path.read_text("utf-8"))


@cache
def error_classes():
    """The names of `CapicuaError` and of all that derive from it."""
    bases = {
        node.name: {getattr(base, "id", None) for base in node.bases}
        for path in speaking()
        if path.suffix == ".py"
        for node in python(path).body
        if isinstance(node, ast.ClassDef)
    }
    names = {"CapicuaError"}
    while more := {name for name in bases if bases[name] & names} - names:
        names |= more
    return names - NEVER_SHOWN


def untranslated(language):
    known = translator_for(language).messages
    return {forms: where for forms, where in in_source().items() if forms[0] not in known}


def entry(forms, where, language, texts=None):
    """A catalogue's entry, with the translation left empty unless `texts` are given."""
    context, _end, one = forms[0].rpartition(CONTEXT_END)
    fields = [("msgctxt", context)] * bool(context) + [("msgid", one)]
    if forms[1:]:
        texts = texts or [""] * plural_rule(language).num_plurals
        fields += [("msgid_plural", forms[1]), *((f"msgstr[{i}]", t) for i, t in enumerate(texts))]
    else:
        fields.append(("msgstr", texts[0] if texts else ""))
    lines = (f"{name} {json.dumps(text, ensure_ascii=False)}\n" for name, text in fields)
    return f"#: {where}\n" + "".join(lines)


if __name__ == "__main__":
    for language in sorted(LANGUAGES.keys() - {"en"}):
        for forms, where in untranslated(language).items():
            if all(part in where for part in sys.argv[1:]):
                print(entry(forms, where, language))
