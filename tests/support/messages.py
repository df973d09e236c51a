"""Every message in the source. Run as a module, it prints those that a language still lacks."""

import ast
import json
import sys
from functools import cache
from pathlib import Path

from babel.messages.extract import extract
from jinja2 import Environment, nodes

import capicua
from capicua.server.i18n import LANGUAGES, translator_for

PACKAGE = Path(capicua.__file__).parent
# How many of a call's first arguments are forms of its message.
CALLS = {"_": 1, "N_": 1, "t": 1, "ngettext": 2, "tn": 2}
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
    *(f"cli/{name}.py" for name in ("arguments", "language")),
    *(f"cli/commands/{name}.py" for name in ("advise", "check", "play", "review")),
    "cli/terminal/*",
)
# No page takes a position, and only an operator sets a server up.
NEVER_SHOWN = {"PositionError", "SetupError"}


@cache
def in_source():
    """Each message, as a tuple of its English forms, with the first file that uses it."""
    readers = {".py": in_python, ".html": in_template, ".js": in_script}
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
            yield from literals(node.args[: calls.get(name, 0)], ast.Constant)


def in_template(path):
    for call in Environment().parse(path.read_text("utf-8")).find_all(nodes.Call):
        yield from literals(call.args[: CALLS.get(getattr(call.node, "name", ""), 0)], nodes.Const)


def in_script(path):
    keywords = {"t": None, "N_": None, "tn": (1, 2)}
    with path.open("rb") as file:
        for _line, message, *_rest in extract(
            "javascript", file, keywords, options={"jsx": False, "parse_template_string": True}
        ):
            yield message if isinstance(message, tuple) else (message,)


def literals(arguments, constant):
    if arguments and all(isinstance(a, constant) and isinstance(a.value, str) for a in arguments):
        yield tuple(argument.value for argument in arguments)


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
    return {
        forms: where
        for forms, where in in_source().items()
        if len(known.get(forms[0], ())) != len(forms)
    }


def entry(forms, where):
    one, *many = (json.dumps(form, ensure_ascii=False) for form in forms)
    rest = f'msgid_plural {many[0]}\nmsgstr[0] ""\nmsgstr[1] ""' if many else 'msgstr ""'
    return f"#: {where}\nmsgid {one}\n{rest}\n"


if __name__ == "__main__":
    for language in sorted(LANGUAGES.keys() - {"en"}):
        for forms, where in untranslated(language).items():
            if all(part in where for part in sys.argv[1:]):
                print(entry(forms, where))
