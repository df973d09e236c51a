"""Counts a match for its tournament, in the transaction that ends it, and so exactly once."""

from collections.abc import Iterable
from contextlib import suppress

from capicua.server.db.database import Transaction
from capicua.server.errors import NotFound
from capicua.server.tournaments.log import TournamentLog
from capicua.server.tournaments.online.seats import places
from capicua.server.tournaments.stored import StoredTournament
from capicua.table.state import Table
from capicua.tournaments import events, state
from capicua.tournaments.events import Event


async def count_match(log: TournamentLog, transaction: Transaction, match: Table) -> None:
    fixture = match.setup.fixture
    if fixture is None:
        return

    def decide(stored: StoredTournament) -> Iterable[Event]:
        table = stored.state.round(fixture.round).table(fixture.number)
        # What the staff entered stands.
        if table.result is None:
            result = result_of(stored.state, table, match)
            yield events.Scored(fixture.round, fixture.number, result)
            again = _forfeited_before(stored.state, fixture.round)
            yield from (events.Withdrew(id) for id in result.absent if id in again)

    # A tournament is deleted with the last of its players.
    with suppress(NotFound):
        await log.append(transaction, fixture.tournament, decide)


def result_of(tournament: state.Tournament, table: state.Table, match: Table) -> state.Result:
    """Not coming, resigning and running out of time are all forfeits."""
    deals = tuple(line.points for line in match.sheet) if match.setup.shared else ()
    if match.closed and match.closed.why != "no-show":
        return state.Result(match.scores, winners=(), deals=deals)
    seated = zip(places(tournament, table), match.seats, strict=True)
    absent = {place.entrant for place, seat in seated if seat.kind != "human" or seat.forfeited}
    # A bot that filled a seat cannot win: the best of the others does.
    winners = None if absent else match.winners
    return state.Result(match.scores, tuple(sorted(absent)), winners, deals)


def _forfeited_before(tournament: state.Tournament, round: int) -> set[int]:
    """Those who forfeited their last match before that round."""
    absent: set[int] = set()
    for earlier, table in tournament.tables():
        if earlier.number < round and table.result:
            absent.difference_update(table.entrants)
            absent.update(table.result.absent)
    return absent
