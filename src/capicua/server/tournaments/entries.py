"""Who is in a tournament: entering, joining a partner, withdrawing, and absences."""

from collections.abc import Iterable, Sequence

from capicua.server import limits
from capicua.server.errors import Conflict, Forbidden, Refusal, TooMany
from capicua.server.players.service import Player
from capicua.server.tournaments.service import (
    Tournaments,
    check_log_length,
    check_staff,
    checked_name,
)
from capicua.server.tournaments.stored import StoredTournament, check_key, is_key, wrong_key
from capicua.tournaments import events
from capicua.tournaments.events import Event
from capicua.tournaments.state import Attendance, Tournament


def most_entrants(state: Tournament) -> int:
    round_robin = state.settings.format == "round-robin"
    return limits.ROUND_ROBIN_ENTRANTS if round_robin else limits.ENTRANTS


class Entries:
    def __init__(self, tournaments: Tournaments) -> None:
        self.tournaments = tournaments

    async def add(self, code: str, player: Player, names: Sequence[str]) -> list[int]:
        """The staff of a room enter these names: all of them, or none. Gives their ids."""
        ids: list[int] = []

        def decide(stored: StoredTournament) -> Iterable[Event]:
            state = stored.state
            check_staff(state, player)
            if state.settings.venue != "room":
                raise Refusal("in an online tournament, players enter themselves")
            _check_places_left(state, len(names))
            checked = list(map(checked_name, names))
            _check_unique(state, checked)
            ids.extend(range(state.next_id, state.next_id + len(names)))
            return map(events.Entered, ids, checked)

        await self.tournaments.change(code, player, decide)
        return ids

    async def join(self, code: str, player: Player, name: str = "", key: str | None = None) -> int:
        """The player enters, or with a partner's key joins them. Again, it gives the same id.

        A room needs its entry key.
        """

        def decide(stored: StoredTournament) -> Iterable[Event]:
            state, online = stored.state, stored.state.settings.venue == "online"
            if not online:
                if key is None:
                    check_staff(state, player)
                else:
                    check_key(key, stored.entry_key)
            elif key is not None:
                return _join_partner(stored, player, name, key)
            if state.entrant_of(player.id):
                return []
            return [_own_entry(state, name or player.name, (player.id,))]

        stored = await self.tournaments.change(code, player, decide)
        if entrant := stored.state.entrant_of(player.id):
            return entrant.id
        raise Conflict("the organiser has removed your entry")

    async def sign_up(self, code: str, key: str, name: str, address: str) -> int:
        """Someone in a room enters a name with its entry key, and no account. Gives the id."""

        def decide(stored: StoredTournament) -> Iterable[Event]:
            state = stored.state
            if state.settings.venue != "room":
                raise Refusal("in an online tournament, players enter themselves")
            check_key(key, stored.entry_key)
            ids.append(state.next_id)
            new = [_own_entry(state, name)]
            check_log_length(state, new)
            return new

        ids: list[int] = []
        self.tournaments.context.limiter.spend("sign-ups", limits.GUESTS, address)
        async with self.tournaments.db.write() as transaction:
            await self.tournaments.log.append(transaction, code, decide)
        return ids[-1]

    async def update(
        self,
        code: str,
        player: Player,
        id: int,
        *,
        name: str | None = None,
        withdrawn: bool | None = None,
        next_round: Attendance | None = None,
    ) -> StoredTournament:
        """An entrant's own players may withdraw, come back while entries are open, or be absent."""

        def decide(stored: StoredTournament) -> Iterable[Event]:
            state, entrant = stored.state, stored.state.entrant(id)
            if player.id not in entrant.players or name is not None or next_round == "bye":
                check_staff(state, player)
            if name is not None:
                _check_unique(state, [checked_name(name)], but=id)
                yield events.Renamed(id, checked_name(name))
            if withdrawn:
                yield events.Withdrew(id)
            elif withdrawn is False:
                if not state.is_staff(player.id):
                    _check_open(state)
                yield events.CameBack(id)
            if next_round:
                yield events.AttendanceSet(id, next_round)

        return await self.tournaments.change(code, player, decide)

    async def remove(self, code: str, player: Player, id: int) -> StoredTournament:
        """The staff or its own players take out an entrant who is in no round yet."""

        def decide(stored: StoredTournament) -> Iterable[Event]:
            state, players = stored.state, stored.state.entrant(id).players
            if player.id not in players:
                check_staff(state, player)
            return [events.Removed(id)]

        return await self.tournaments.change(code, player, decide)


def _own_entry(state: Tournament, name: str, players: tuple[int, ...] = ()) -> Event:
    _check_open(state)
    _check_places_left(state, 1)
    checked = checked_name(name)
    _check_unique(state, [checked])
    return events.Entered(state.next_id, checked, players)


def _join_partner(stored: StoredTournament, player: Player, name: str, key: str) -> list[Event]:
    state = stored.state
    host = next((e for e in state.entrants.values() if is_key(key, stored.partner_key(e.id))), None)
    if host is None:
        raise wrong_key()
    if player.id in host.players:
        return []
    both = f"{host.name} / {player.name}"[: limits.TOURNAMENT_NAME_LENGTH]
    return [
        events.Linked(host.id, (*host.players, player.id)),
        events.Renamed(host.id, checked_name(name or both)),
    ]


def _check_open(state: Tournament) -> None:
    if not state.settings.entries_open:
        raise Forbidden("entries are closed; ask the organiser")


def _check_places_left(state: Tournament, more: int) -> None:
    if len(state.entrants) + more > most_entrants(state):
        raise TooMany(
            "this tournament can have at most {limit} entrants", limit=most_entrants(state)
        )


def _check_unique(state: Tournament, names: Sequence[str], but: int | None = None) -> None:
    """In a room a name is all that tells two entrants apart. Online, their accounts do."""
    if state.settings.venue == "online":
        return
    taken = {each.name.casefold() for each in state.entrants.values() if each.id != but}
    for name in names:
        if name.casefold() in taken:
            raise Conflict("{name} is already entered; add a surname or a number", name=name)
        taken.add(name.casefold())
