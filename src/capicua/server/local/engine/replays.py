"""The replay and the record of a local match's finished rounds."""

from capicua.core.errors import CapicuaError
from capicua.server.analysis.replay import Replay
from capicua.server.analysis.replay_json import replay_json, steps_json
from capicua.server.local.engine import matches
from capicua.server.local.engine.call import Call, Reply
from capicua.table.levels import level_names
from capicua.table.record import table_record


def open_(call: Call) -> Reply:
    match = matches.read(call)
    replay = Replay.of_table(match.table)
    if not replay.record.rounds:
        raise CapicuaError("no round has been finished at this table")
    shown = replay_json(call.words, replay)
    html = call.render(
        "local/replay_body.html",
        "/local/replay",
        rules=match.table.rules,
        replay=shown,
        in_play=not match.table.ending,
        levels=level_names(call.words, searches=False),
    )
    seat, record = min(match.header.people), table_record(match.table)
    return Reply({"html": html, "replay": shown, "seat": seat, "record": record})


def round_(call: Call) -> Reply:
    replay = Replay.of_table(matches.read(call).table)
    return Reply(steps_json(call.words, replay.round(call.number("number"))))
