"""The next round's draw. The same tournament always gets the same one."""

from collections.abc import Sequence
from hashlib import sha256
from itertools import combinations

from capicua.tournaments.apply import check_unfinished
from capicua.tournaments.apply_round import check_can_draw
from capicua.tournaments.errors import StateError
from capicua.tournaments.events import Event, Paired, Withdrew
from capicua.tournaments.pairing import formats
from capicua.tournaments.pairing.history import History
from capicua.tournaments.ranking.standings import standings
from capicua.tournaments.settings import MAX_ROUNDS
from capicua.tournaments.state import Sides, Tournament

NO_SHOWS_LEAVE_BEFORE = 3


def draw(tournament: Tournament, by: int | None = None) -> list[Event]:
    """The events that make the next round: any withdrawals of no-shows, and then `Paired`."""
    check_unfinished(tournament)
    check_can_draw(tournament)
    settings, number = tournament.settings, len(tournament.rounds) + 1
    gone = _never_appeared(tournament) if number == NO_SHOWS_LEAVE_BEFORE else []
    ready = (e for e in tournament.active if e.id not in gone and not tournament.lacks_partner(e))
    attendance = {e.id: e.attends(number) for e in ready}
    ids = [id for id in attendance if attendance[id] == "play"]
    least = settings.table_sides[0] * settings.side_size
    if len(ids) < least:
        raise StateError("a round needs at least {least} entrants who can play", least=least)
    history = History(tournament)
    tables = [] if _all_have_met(tournament, history) else _tables(tournament, ids, history)
    if not tables:
        raise StateError("everyone has met; add a round to play on")
    seated = {id for sides in tables for side in sides for id in side}
    byes = tuple(id for id in attendance if attendance[id] != "absent" and id not in seated)
    # The first side leads in some games, so it goes to those who have had it least.
    tables = [
        tuple(sorted(sides, key=lambda side: sum(history.sat_first[id] for id in side)))
        for sides in tables
    ]
    return [*map(Withdrew, gone), Paired(number, tuple(tables), byes, by=by)]


def planned_rounds(tournament: Tournament) -> int | None:
    """How many rounds there will be, if that is known. A round robin's follows its entries."""
    settings, drawn = tournament.settings, len(tournament.rounds)
    if settings.rounds or settings.format != "round-robin":
        return settings.rounds
    history, ids = History(tournament), [each.id for each in tournament.active]
    owed = [sum(not history.met[a, b] for b in ids if b != a) for a in ids]
    if not any(owed):
        return drawn or None
    if settings.rules.sides > 2:
        return None
    return min(drawn + max(*owed, -(-sum(owed) // 2 // (len(ids) // 2))), MAX_ROUNDS)


def _all_have_met(tournament: Tournament, history: History) -> bool:
    """Whether a round robin with no set number of rounds is over."""
    settings, ids = tournament.settings, [each.id for each in tournament.active]
    ends = settings.format == "round-robin" and not settings.rounds
    return ends and all(history.met[pair] for pair in combinations(ids, 2))


def _never_appeared(tournament: Tournament) -> list[int]:
    forfeits = [
        id for _, table in tournament.tables() if table.result for id in table.result.absent
    ]
    played = {
        id
        for _, table in tournament.tables()
        for id in table.entrants
        if table.result and id not in table.result.absent
    }
    # One who came late and missed a single match is not yet given up.
    due = [e.id for e in tournament.active if not e.came_back and e.id not in played]
    return [id for id in due if id in forfeits and all(id in r.entrants for r in tournament.rounds)]


def _by_lot(ids: Sequence[int], seed: str) -> list[int]:
    return sorted(ids, key=lambda id: sha256(f"{id}:{seed}".encode()).digest())


def _tables(tournament: Tournament, ids: list[int], history: History) -> list[Sides]:
    settings, number = tournament.settings, len(tournament.rounds) + 1
    ids = _by_lot(ids, f"{number}:{settings.seed}")
    wins = dict.fromkeys(ids, 0)
    if settings.format == "swiss" or settings.side_size == 2:
        ranked = {standing.id: standing for standing in standings(tournament)}
        ids.sort(key=lambda id: ranked[id].rank)
        if settings.ranked_by == "wins":
            wins = {id: ranked[id].wins for id in ids}
    rounds_after = settings.rounds - number if settings.rounds else 1
    if settings.rules.sides > 2:
        return formats.several_sides(ids, settings.table_sides, history)
    if settings.side_size == 2:
        return formats.rotating_partners(ids, history, rounds_after)
    if settings.format != "round-robin":
        return formats.swiss(ids, wins, history, rounds_after)
    everyone = _by_lot(list(tournament.entrants), settings.seed)
    meetings = 1 + min(history.met[pair] for pair in combinations(ids, 2))
    if meetings > 1 and not settings.rounds:
        raise StateError("all who are here have met; the matches left need someone who is absent")
    return formats.round_robin(everyone, ids, history, number, meetings)
