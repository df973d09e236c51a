"""A hint in a local match. Its parts are separate calls, since the tiles take far longer."""

from capicua.core.errors import CapicuaError
from capicua.core.view import View
from capicua.server.analysis.replay_json import names_in_reasons, table_seats
from capicua.server.local.engine import matches
from capicua.server.local.engine.call import Call, Reply
from capicua.table.local_match import LocalMatch
from capicua.table.network_hints import network_options, sampled_holders


def options(call: Call) -> Reply:
    _, match = call.words, matches.read(call)
    names = names_in_reasons(_, table_seats(match.table, _))
    return Reply({"options": network_options(_, _own_view(match), names)})


def tiles(call: Call) -> Reply:
    return Reply({"tiles": sampled_holders(_own_view(matches.read(call)))})


def _own_view(match: LocalMatch) -> View:
    if not match.has_hints:
        raise CapicuaError("hints are for games against the computer")
    view = match.table.view(min(match.header.people))
    if view is None or match.table.ending:
        raise CapicuaError("the match is over")
    return view
