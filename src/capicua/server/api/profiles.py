"""Profiles and leaderboards."""

from typing import Annotated

from fastapi import Query

from capicua.server.api.common import api_router
from capicua.server.services.profiles import Leader, Profile
from capicua.server.web import Caller, Served, Visitor

router = api_router("profiles")

Before = Annotated[float | None, Query(allow_inf_nan=False, description="A profile's `older`")]


@router.get("/me/profile")
async def my_profile(player: Caller, services: Served, before: Before = None) -> Profile:
    return await services.profiles.mine(player, before)


@router.get("/players/{username}")
async def profile(
    username: str, reader: Visitor, services: Served, before: Before = None
) -> Profile:
    return await services.profiles.named(username, reader, before)


@router.get("/leaderboards/{variant}")
async def leaderboard(variant: str, services: Served) -> list[Leader]:
    """The best hundred accounts among those with ten rated matches of that game."""
    return await services.profiles.leaderboard(variant)
