"""Quick match."""

from pydantic import Field

from capicua.server.http.api import api_router
from capicua.server.http.bodies import WithEntropy, Word
from capicua.server.http.dependencies import RequiredPlayer, ServicesDep
from capicua.server.matchmaking.service import Place

router = api_router("quick match")


class Queue(WithEntropy):
    variant: Word = Field(default="block", examples=["block"])
    pairs: bool = False
    friend: bool = Field(default=False, description="Wait for a partner, who needs the `invite`")
    invite: Word | None = Field(default=None, description="Join that friend, in their game")


@router.post("/queue")
async def join_queue(player: RequiredPlayer, body: Queue, services: ServicesDep) -> Place:
    """Ask for a rated match with strangers. Then GET this route every second or two."""
    return await services.queue.join(
        player,
        body.variant,
        body.pairs,
        friend=body.friend,
        invite=body.invite,
        entropy=body.entropy,
    )


@router.get("/queue")
async def place_in_queue(player: RequiredPlayer, services: ServicesDep) -> Place:
    """One who has not asked for ten seconds is passed over until they ask again."""
    return await services.queue.place(player)


@router.delete("/queue")
async def leave_queue(player: RequiredPlayer, services: ServicesDep) -> Place:
    """The status is `matched` if it was too late to cancel."""
    return await services.queue.cancel(player)
