"""Duplicate deals: their proofs, the entrants' entropy, and the comparison of each."""

from fastapi import Request, Response
from pydantic import Field

from capicua.core.proof import ENTROPY_PATTERN
from capicua.server import limits
from capicua.server.http.api import api_router, plain_json
from capicua.server.http.bodies import Body
from capicua.server.http.dependencies import RequiredPlayer, ServicesDep, address_of
from capicua.server.http.schemas import documented
from capicua.server.tournaments.dependencies import TournamentDep
from capicua.server.tournaments.duplicate.deal_json import ComparedDealJson, SharedDealsJson

ROUND = "/tournaments/{code}/rounds/{n}"

router = api_router("tournaments")


class RoundEntropy(Body):
    entropy: str = Field(pattern=ENTROPY_PATTERN)


@router.get(ROUND + "/deals", response_model=documented(SharedDealsJson))
async def shared_deals(n: int, stored: TournamentDep, services: ServicesDep) -> Response:
    """The commitments of a round that is drawn, or of the next, and the open deals' secrets."""
    return plain_json(await services.duplicate.proofs(stored, n))


@router.put(ROUND + "/entropy")
async def add_entropy(
    n: int, body: RoundEntropy, player: RequiredPlayer, stored: TournamentDep, services: ServicesDep
) -> RoundEntropy:
    """As an entrant, add to the next round's shuffle. The answer is your first, which stands."""
    kept = await services.duplicate.add_entropy(stored.code, player, n, body.entropy)
    return RoundEntropy(entropy=kept)


@router.get(ROUND + "/deals/{k}", response_model=documented(ComparedDealJson))
async def compared_deal(
    request: Request, n: int, k: int, stored: TournamentDep, services: ServicesDep
) -> Response:
    """The hands, and what every table made of them, once all have finished the deal."""
    services.context.limiter.spend("replays", limits.REPLAYS, address_of(request))
    return plain_json(await services.duplicate.compared(stored, n, k))
