"""What the new-game form's templates are given. The server and the browser's worker share it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from urllib.parse import parse_qsl

from capicua.core.errors import CapicuaError
from capicua.core.rules import Rules
from capicua.i18n import Translator
from capicua.server.tables.new_game import choices
from capicua.server.tables.new_game.form import Choice, explain_refusal, is_switch, read_choice

GUIDED_GAME = Choice("draw", "easy", "2", {})
WHOLE_FORM = "/new"


def choice_after(asked: Mapping[str, str], last_query: str, path: str = "") -> Choice:
    """What an address asks for, filled in from the last game started in this browser.

    Only the whole form shows an opponent. The others take its level.
    """
    choice = _filled_in(asked, last_query)
    return choice if path == WHOLE_FORM else choice.without_opponent()


def _filled_in(asked: Mapping[str, str], last_query: str) -> Choice:
    last = read_choice({})
    # What a browser remembers may outlive the game or the level that it names.
    with suppress(CapicuaError):
        remembered = read_choice(dict(parse_qsl(last_query)))
        remembered.rules()
        last = remembered.without_opponent()
    if "players" in asked or asked.get("game", last.game) != last.game:
        return read_choice({"level": last.level, **asked})
    return read_choice({**dict(parse_qsl(last.query())), **asked})


def form_values(
    _: Translator,
    choice: Choice,
    refusal: CapicuaError | None = None,
    levels: Sequence[str] = choices.OPPONENTS,
) -> dict[str, object]:
    rules, error = _rules_or_error(choice)
    error = refusal or error
    problem, at_fault = explain_refusal(_, error) if error else ("", [])
    versions = {name: choice.version(options) for name, options in choice.menu.versions.items()}
    return {
        "query": choice.query(),
        "choice": choice,
        "rules": rules,
        "problem": problem,
        "at_fault": at_fault,
        "versions": [
            (name, each.query(), _rules_or_error(each)[0] == rules)
            for name, each in versions.items()
        ],
        "levels": levels,
        "choices": choices,
        "is_switch": is_switch,
    }


def _rules_or_error(choice: Choice) -> tuple[Rules | None, CapicuaError | None]:
    try:
        return choice.rules(), None
    except CapicuaError as error:
        return None, error
