"""Profiles and leaderboards."""

from typing import Annotated

from fastapi import Query

from capicua.server.http.api import api_router
from capicua.server.http.dependencies import OptionalPlayer, RequiredPlayer, ServicesDep
from capicua.server.ratings.profiles import Leader, Profile

router = api_router("profiles")

Before = Annotated[float | None, Query(allow_inf_nan=False, description="A profile's `older`")]


@router.get("/me/profile")
async def my_profile(
    player: RequiredPlayer, services: ServicesDep, before: Before = None
) -> Profile:
    return await services.profiles.mine(player, before)


@router.get("/players/{username}")
async def profile(
    username: str, reader: OptionalPlayer, services: ServicesDep, before: Before = None
) -> Profile:
    return await services.profiles.named(username, reader, before)


@router.get("/leaderboards/{variant}")
async def leaderboard(variant: str, services: ServicesDep) -> list[Leader]:
    """The best hundred accounts among those with ten rated matches of that game that count."""
    return await services.profiles.leaderboard(variant)
