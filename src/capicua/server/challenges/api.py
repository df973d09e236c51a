"""Challenges."""

from fastapi import Request
from pydantic import Field, StrictInt

from capicua.server.challenges.challenge_json import ChallengeJson, challenge_json
from capicua.server.challenges.recipients import count_by_address, find_recipient
from capicua.server.db.database import AnyRow
from capicua.server.http.api import api_router
from capicua.server.http.bodies import WithEntropy, Word
from capicua.server.http.dependencies import RequiredPlayer, ServicesDep, services_of
from capicua.server.i18n import translator
from capicua.server.players.service import Player

router = api_router("challenges")


class NewChallenge(WithEntropy):
    username: Word | None = None
    table: Word | None = Field(default=None, description="With `seat`: someone you have played")
    seat: StrictInt | None = None
    variant: Word = Field(default="block", examples=["block"])
    clock: StrictInt | None = Field(default=None, description="Seconds a turn")
    rated: bool = False


@router.post("/challenges")
async def send_challenge(
    request: Request, player: RequiredPlayer, body: NewChallenge, services: ServicesDep
) -> ChallengeJson:
    """Ask a player for a match. It replaces your open challenge, if you have one."""
    count_by_address(request)
    to = await find_recipient(request, player, body.username, body.table, body.seat)
    sent = await services.challenges.send(
        player, to.id, body.variant, clock=body.clock, rated=body.rated, entropy=body.entropy
    )
    return _json(request, sent, player)


@router.get("/challenges")
async def current_challenges(
    request: Request, player: RequiredPlayer, services: ServicesDep
) -> list[ChallengeJson]:
    """Those that wait for your answer, and the latest that you sent."""
    return [_json(request, row, player) for row in await services.challenges.current(player)]


@router.post("/challenges/{id}/accept")
async def accept_challenge(
    request: Request,
    id: str,
    player: RequiredPlayer,
    services: ServicesDep,
    body: WithEntropy | None = None,
) -> ChallengeJson:
    """The match begins at once, at `table`."""
    entropy = body.entropy if body else None
    return _json(request, await services.challenges.accept(player, id, entropy), player)


@router.post("/challenges/{id}/decline")
async def decline_challenge(
    request: Request, id: str, player: RequiredPlayer, services: ServicesDep
) -> ChallengeJson:
    return _json(request, await services.challenges.decline(player, id), player)


@router.delete("/challenges/{id}")
async def withdraw_challenge(
    request: Request, id: str, player: RequiredPlayer, services: ServicesDep
) -> ChallengeJson:
    """Take it off your list. The status is `accepted` if it was too late to withdraw."""
    return _json(request, await services.challenges.withdraw(player, id), player)


def _json(request: Request, row: AnyRow, reader: Player) -> ChallengeJson:
    return challenge_json(translator(request), row, reader.id, services_of(request).context.now())
