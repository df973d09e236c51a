"""What the new-game form's templates are given. The server and the browser's worker share it."""

from collections.abc import Sequence
from dataclasses import replace

from capicua.bots.searching import master_is_stronger
from capicua.core.errors import CapicuaError
from capicua.core.rules import Rules
from capicua.i18n import Translator
from capicua.i18n.translator import sentence
from capicua.server.tables.new_game import choices
from capicua.server.tables.new_game.form import Choice, explain_refusal
from capicua.table.levels import level_names, offered_levels, playable

GUIDED_GAME = Choice("draw", "easy", "2", {})


def form_values(
    _: Translator,
    choice: Choice,
    refusal: CapicuaError | None,
    *,
    searches: bool,
    levels: Sequence[str] = (),
) -> dict[str, object]:
    """`levels` are those that have a button, if not all that can play here."""
    choice = replace(choice, level=playable(choice.level, searches))
    rules, error = _rules_or_error(choice)
    error = refusal or error
    problem, at_fault = explain_refusal(_, choice, error) if error else ("", [])
    versions = {name: choice.version(options) for name, options in choice.menu.versions.items()}
    return {
        "query": choice.query(),
        "choice": choice,
        "rules": rules,
        "problem": problem,
        "link_fault": choice.link_fault and sentence(_.error(choice.link_fault)),
        "at_fault": at_fault,
        "versions": [
            (name, each.query(), _rules_or_error(each)[0] == rules)
            for name, each in versions.items()
        ],
        "levels": _buttons(levels or offered_levels(searches), choice.level),
        "level_names": level_names(_, searches),
        "master_unproved": choice.level == "master" and rules and not master_is_stronger(rules),
        "choices": choices,
    }


def _buttons(levels: Sequence[str], chosen: str) -> list[str]:
    borrowed = None if chosen in levels else choices.BORROWED_BUTTONS.get(chosen)
    return [chosen if level == borrowed else level for level in levels]


def _rules_or_error(choice: Choice) -> tuple[Rules | None, CapicuaError | None]:
    try:
        return choice.rules(), None
    except CapicuaError as error:
        return None, error
