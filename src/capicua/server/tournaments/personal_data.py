"""What tournaments hold about a player: handing it over, renaming it, and erasing it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from capicua.server import limits
from capicua.server.db.database import Transaction
from capicua.server.errors import NotFound
from capicua.server.tournaments import store
from capicua.server.tournaments.log import TournamentLog
from capicua.server.tournaments.stored import StoredTournament
from capicua.tournaments import events
from capicua.tournaments.state import Entrant, Tournament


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


async def rename_in_tournaments(log: TournamentLog, player_id: int, name: str) -> None:
    """Their entries take this name, in finished tournaments too."""

    def decide(stored: StoredTournament) -> Iterable[events.Event]:
        entrant = stored.state.entrant_of(player_id)
        if entrant and entrant.name:
            yield events.Renamed(entrant.id, _renamed(stored.state, entrant, player_id, name))

    for code in await store.of_player(log.db, player_id):
        with suppress(NotFound):
            async with log.db.write() as transaction:
                await log.append(transaction, code, decide)


def _renamed(state: Tournament, entrant: Entrant, player_id: int, name: str) -> str:
    """A pair keeps the partner's half of its name, if it has two halves."""
    room, people = state.settings.venue == "room", entrant.name.split(" / ")
    if len(people) == (state.settings.entrant_size if room else len(entrant.players)):
        people[entrant.players.index(player_id)] = name
        name = " / ".join(people)
    others = {each.name.casefold() for each in state.entrants.values() if each is not entrant}
    name = name[: limits.TOURNAMENT_NAME_LENGTH]
    # In a room a name is all that tells two entrants apart.
    number = f" {entrant.id}" if room and name.casefold() in others else ""
    return name[: limits.TOURNAMENT_NAME_LENGTH - len(number)] + number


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
