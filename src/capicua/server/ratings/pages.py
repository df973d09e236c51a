"""Profiles, with their statistics and history, and the leaderboards."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from capicua.core.variants import rules
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep
from capicua.server.http.rendering import render
from capicua.server.players.service import Player
from capicua.server.ratings import counting
from capicua.server.ratings.profiles import Profile
from capicua.server.ratings.service import PROVISIONAL_GAMES
from capicua.server.tables.new_game.pages import current_choice
from capicua.table.state import DAY, Table

Before = Annotated[float | None, Query(allow_inf_nan=False)]

# A match that was called off is in no history, so the page tells of it for this long.
CALLED_OFF_SECONDS = 7 * DAY

router = APIRouter()


@router.get("/profile")
async def own_profile(
    request: Request, services: ServicesDep, player: OptionalPlayer, before: Before = None
) -> Response:
    if player is None:
        return render(request, "ratings/newcomer.html")
    profile = await services.profiles.mine(player, before)
    called_off = await services.tables.called_off(player, CALLED_OFF_SECONDS)
    return _profile(request, profile, player, own=True, called_off=called_off)


@router.get("/players/{username}")
async def named_profile(
    request: Request,
    username: str,
    services: ServicesDep,
    player: OptionalPlayer,
    before: Before = None,
) -> Response:
    profile = await services.profiles.named(username, player, before)
    own = player is not None and player.username == profile["username"]
    return _profile(request, profile, player, own)


@router.get("/leaderboards")
async def leaderboard(
    request: Request, services: ServicesDep, player: OptionalPlayer, game: str | None = None
) -> Response:
    game = rules(game or current_choice(request).game).variant
    return render(
        request,
        "ratings/leaderboard.html",
        game=game,
        leaders=await services.profiles.leaderboard(game),
        username=player and player.username,
        standing=(await services.profiles.standings(player)).get(game) if player else None,
        counting=counting,
        least=PROVISIONAL_GAMES,
    )


def _profile(
    request: Request,
    profile: Profile,
    reader: Player | None,
    own: bool,
    called_off: Sequence[Table] = (),
) -> Response:
    return render(
        request,
        "ratings/profile.html",
        profile=profile,
        reader=reader,
        own=own,
        called_off=called_off,
        least=PROVISIONAL_GAMES,
        moment=lambda seconds: datetime.fromtimestamp(int(seconds), UTC),
    )
