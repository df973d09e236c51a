"""What tournaments hold about a player: handing it over, and erasing it."""

from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from capicua.server.db.database import Transaction
from capicua.server.errors import NotFound
from capicua.server.tournaments import store
from capicua.server.tournaments.log import TournamentLog
from capicua.tournaments import events


async def export_tournaments(log: TournamentLog, player_id: int) -> list[dict[str, Any]]:
    found = []
    for stored in await log.get_all(await store.of_player(log.db, player_id)):
        state, entrant = stored.state, stored.state.entrant_of(player_id)
        own = (asdict(each) for each in stored.standings if entrant and each.id == entrant.id)
        found.append(
            {
                "code": stored.code,
                "name": state.settings.name,
                "organiser": state.organiser == player_id,
                "helper": player_id in state.helpers,
                "standing": next(own, None),
            }
        )
    return found


async def erase_from_tournaments(
    log: TournamentLog, transaction: Transaction, player_id: int
) -> None:
    """Their results stay, with no name. A tournament that names no other player goes."""
    # In order, so that two erasures cannot each wait for the other's lock.
    for code in sorted(await store.of_player(transaction, player_id)):
        with suppress(NotFound):
            stored = await log.append(transaction, code, lambda _: [events.Forgotten(player_id)])
            if await store.unlink(transaction, stored.id, player_id):
                await _erase_names(transaction, stored.id, player_id)
            else:
                await log.remove(transaction, stored)


async def _erase_names(transaction: Transaction, id: int, player_id: int) -> None:
    logged = {row.seq: store.read_event(row) for row in await store.event_rows(transaction, id)}
    theirs = {
        event.entrant
        for event in logged.values()
        if isinstance(event, events.Entered | events.Linked) and player_id in event.players
    }
    for seq, event in logged.items():
        if isinstance(event, events.Entered | events.Renamed) and event.entrant in theirs:
            await store.rewrite_event(transaction, id, seq, replace(event, name=""))
