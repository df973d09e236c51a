"""Duplicate rounds: which deals are open, their proofs, and what each table made of them."""

from dataclasses import replace

from capicua.core.errors import quoted
from capicua.core.proof import commitment
from capicua.server import limits
from capicua.server.errors import Conflict, Forbidden, NotFound
from capicua.server.players.service import Player, acting
from capicua.server.tables.cache import TableCache
from capicua.server.tournaments.duplicate import store
from capicua.server.tournaments.duplicate.deal_json import (
    ComparedDealJson,
    SharedDealsJson,
    compared_json,
)
from capicua.server.tournaments.log import TournamentLog
from capicua.server.tournaments.stored import StoredTournament
from capicua.table.seal import SealedError
from capicua.table.shared_deals import SharedDeals
from capicua.table.state import Fixture, Setup, Table
from capicua.tournaments.apply import check_unfinished


def deals_a_round(stored: StoredTournament) -> int:
    if not stored.state.settings.deals:
        raise NotFound("this tournament is not played with duplicate deals")
    return stored.state.settings.deals


class Duplicate:
    def __init__(self, log: TournamentLog, cache: TableCache) -> None:
        self.context = log.context
        self.db = log.db
        self.log = log
        self.cache = cache
        cache.count_open_deals = self._open_at_table

    async def open_deals(self, stored: StoredTournament, round: int) -> int:
        """How many deals every table has finished, or will never play. It never falls.

        Nothing else decides when a deal opens. It is read from the database, so every process
        gives the same.
        """
        if any(not table.code and not table.result for table in stored.state.round(round).tables):
            return 0
        fewest = await store.fewest_played(self.db, stored.id, round)
        return deals_a_round(stored) if fewest is None else fewest

    async def _open_at_table(self, setup: Setup) -> int:
        try:
            if setup.fixture:
                stored = await self.log.get(setup.fixture.tournament)
                return await self.open_deals(stored, setup.fixture.round)
        except NotFound:
            pass
        # A tournament is deleted with the last of its players, so nobody is playing.
        return setup.rules.rounds or 0

    async def proofs(self, stored: StoredTournament, round: int) -> SharedDealsJson:
        """For a round that is drawn, or the next."""
        deals, state = deals_a_round(stored), stored.state
        coming = round == len(state.rounds) + 1 and not state.finished
        open_deals = 0 if coming else await self.open_deals(stored, round)
        secrets = list(map(SharedDeals(stored.deal_seed(round)).secret, range(1, deals + 1)))
        given = await store.entropy(self.db, stored.id, round)
        return {
            "round": round,
            "takes_entropy": coming,
            "commitments": list(map(commitment, secrets)),
            "entropy": [{"entrant": row.entrant, "value": row.entropy} for row in given],
            "secrets": secrets[:open_deals],
        }

    async def add_entropy(self, code: str, player: Player, round: int, entropy: str) -> str:
        """Gives the entropy that stands for the player. The lock keeps it from crossing a draw."""
        self.context.limiter.spend("tournament entropy", limits.TOURNAMENT_ENTROPY, player.id)
        async with acting(self.db, player) as (transaction, _):
            stored = await self.log.lock(transaction, code)
            deals_a_round(stored)
            check_unfinished(stored.state)
            entrant, coming = stored.state.entrant_of(player.id), len(stored.state.rounds) + 1
            if entrant is None:
                raise Forbidden("only an entrant can add to the shuffle")
            if round != coming:
                raise Conflict("the next round is round {round}", round=coming)
            slot = dict(round=round, entrant=entrant.id, place=entrant.players.index(player.id))
            return await store.add_entropy(
                self.db, transaction, entropy, tournament_id=stored.id, **slot
            )

    async def compared(self, stored: StoredTournament, round: int, deal: int) -> ComparedDealJson:
        deals, drawn = deals_a_round(stored), stored.state.round(round)
        if not 1 <= deal <= deals:
            raise NotFound("a round has no deal {deal}", deal=quoted(deal))
        open_deals = await self.open_deals(stored, round)
        if deal > open_deals:
            raise SealedError(Fixture(stored.code, round, 0))
        matches = {t.number: await self._match(t.code, open_deals) for t in drawn.tables if t.code}
        return compared_json(stored.state, drawn, deal, open_deals, matches)

    async def _match(self, code: str, open_deals: int) -> Table:
        table = await self.cache.get(code, fresh=False)
        if not table.ending:
            table = await self.cache.get(code)
        return await self.cache.whole(replace(table, open_deals=open_deals))
