"""Guests and accounts."""

from fastapi import Request, Response
from typing_extensions import TypedDict

from capicua.server.api.common import api_router
from capicua.server.services.players import Player
from capicua.server.web import Caller, new_guest, set_session
from capicua.server.wire.bodies import Named

router = api_router("players")


class Me(TypedDict):
    name: str
    username: str | None
    commitment: str


class Session(TypedDict):
    token: str
    player: Me


def me_json(player: Player) -> Me:
    return {"name": player.name, "username": player.username, "commitment": player.commitment}


@router.post("/guests")
async def create_guest(request: Request, response: Response, body: Named | None = None) -> Session:
    """A new player. Send the token as `Authorization: Bearer`; a browser gets it as a cookie."""
    player, token = await new_guest(request, body.name if body else "")
    set_session(request, response, token)
    return {"token": token, "player": me_json(player)}


@router.get("/me")
async def me(player: Caller) -> Me:
    """`commitment` promises the first deal of the next table that you open or queue for."""
    return me_json(player)
