"""What an address asks of the new-game form, and what is wrong with a link that was shared."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from urllib.parse import parse_qsl

from capicua.core.errors import CapicuaError, quoted
from capicua.core.rules import OPTIONS
from capicua.core.variants import VARIANTS
from capicua.server.tables.new_game.form import FORMAT, HOUSE, LINK_FORMAT, Choice, read_choice
from capicua.table.names import NAME_LENGTH, plain_line

WHOLE_FORM = "/new"
# Counted once decoded. A link with every option and twelve players' names has about 1,200.
LONGEST_LINK = 2000


def choice_after(asked: Mapping[str, str], last_query: str, path: str = "") -> Choice:
    """What an address asks for, filled in from the last game started in this browser.

    Only the whole form shows an opponent. The others take its level.
    """
    last = _last(last_query)
    # What the form sends is its own, and says which choice it was drawn for.
    is_link = "basis" not in asked
    if is_link and (fault := _unreadable(asked)):
        return replace(last, link_fault=fault)
    if "players" in asked or HOUSE in asked or asked.get("game", last.game) != last.game:
        choice = read_choice({"level": last.level, **asked})
    else:
        choice = read_choice({**dict(parse_qsl(last.query())), **asked})
    if is_link and HOUSE in asked:
        choice = replace(choice, link_fault=_partly_read(asked, choice))
    return choice if path == WHOLE_FORM else choice.without_opponent()


def _last(query: str) -> Choice:
    # What a browser remembers may outlive the game or the level that it names.
    with suppress(CapicuaError):
        remembered = read_choice(dict(parse_qsl(query)))
        remembered.rules()
        return remembered.without_opponent()
    return read_choice({})


def _unreadable(asked: Mapping[str, str]) -> CapicuaError | None:
    if sum(len(name) + len(text) + 2 for name, text in asked.items()) > LONGEST_LINK:
        return CapicuaError(
            "this link is too long to be a game’s: the limit is {limit} characters",
            limit=LONGEST_LINK,
        )
    if HOUSE in asked and asked.get(FORMAT, "").strip(".,;:!?) ") not in ("", LINK_FORMAT):
        return CapicuaError("this link was made by a newer Capicúa, or has been altered")
    if (game := asked.get("game", VARIANTS[0])) not in VARIANTS:
        return CapicuaError(
            "this link cannot be opened: there is no game called {name}", name=quoted(game)
        )
    return None


def _partly_read(asked: Mapping[str, str], choice: Choice) -> CapicuaError | None:
    if not asked.get(FORMAT) or "game" not in asked:
        return CapicuaError("this link was cut short, so check its rules or ask for it again")
    if lost := [name for name in asked if name in OPTIONS and name not in choice.fields]:
        return CapicuaError(
            "this link has rules that this game does not offer, which are left out: {names}",
            names=", ".join(lost),
        )
    if len(plain_line(asked[HOUSE])) > NAME_LENGTH:
        return CapicuaError(
            "the name in this link was shortened to {limit} characters", limit=NAME_LENGTH
        )
    return None
