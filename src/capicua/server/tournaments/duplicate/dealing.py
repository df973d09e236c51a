"""A duplicate round's deals, from the tournament's secret and its entrants' entropy."""

from hashlib import sha256

from capicua.server.tournaments.duplicate import store
from capicua.server.tournaments.store import Reader
from capicua.server.tournaments.stored import StoredTournament
from capicua.table.shared_deals import SharedDeals


async def shared_deals(reader: Reader, stored: StoredTournament, round: int) -> SharedDeals | None:
    """For a round that is drawn, and so takes no more entropy. None unless it is duplicate."""
    if not stored.state.settings.deals:
        return None
    given = ":".join(row.entropy for row in await store.entropy(reader, stored.id, round))
    return SharedDeals(stored.deal_seed(round), sha256(given.encode()).hexdigest())
