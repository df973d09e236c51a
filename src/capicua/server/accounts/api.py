"""Guests and accounts."""

from typing import Any

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from typing_extensions import TypedDict

from capicua.server.http.admission import open_to_strangers
from capicua.server.http.api import api_router
from capicua.server.http.bodies import Body, Text
from capicua.server.http.dependencies import (
    RequiredPlayer,
    ServicesDep,
    address_of,
    clear_session,
    new_guest,
    renew_session,
    set_session,
)
from capicua.server.players.service import Player
from capicua.table.private import Private

router = api_router("players")


class Named(Body):
    name: Text = ""


class Credentials(Body):
    username: Text
    password: Text


class Password(Body):
    password: Text = ""


class NewPassword(Password):
    new_password: Text


class Me(TypedDict):
    id: Private[int]
    name: str
    username: str | None
    commitment: str


class Session(TypedDict):
    token: str
    player: Me


def me_json(player: Player) -> Me:
    return Me(
        id=player.id, name=player.name, username=player.username, commitment=player.commitment
    )


@router.post("/guests")
@open_to_strangers
async def create_guest(request: Request, response: Response, body: Named | None = None) -> Session:
    """A new player. Send the token as `Authorization: Bearer`; a browser gets it as a cookie."""
    player, token = await new_guest(request, body.name if body else "")
    set_session(request, response, token)
    return {"token": token, "player": me_json(player)}


@router.get("/me")
@open_to_strangers
async def me(player: RequiredPlayer, request: Request, response: Response) -> Me:
    """`commitment` promises the first deal of the next table that you open or queue for."""
    renew_session(request, response)
    return me_json(player)


@router.patch("/me")
async def rename(player: RequiredPlayer, body: Named, services: ServicesDep) -> Me:
    return me_json(await services.accounts.rename(player, body.name))


@router.post("/me/account")
async def register(
    player: RequiredPlayer, body: Credentials, request: Request, services: ServicesDep
) -> Me:
    """Add a username and a password to a guest, who keeps their history."""
    address = address_of(request)
    return me_json(await services.accounts.register(player, body.username, body.password, address))


@router.post("/me/password", status_code=204)
async def change_password(
    player: RequiredPlayer, body: NewPassword, request: Request, services: ServicesDep
) -> None:
    """It signs out your other devices."""
    address = address_of(request)
    await services.accounts.change_password(player, body.password, body.new_password, address)


@router.get("/me/export", response_model=dict[str, Any])
@open_to_strangers
async def export(player: RequiredPlayer, services: ServicesDep) -> Response:
    """All that is stored about you, with the record of each of your tables."""
    headers = {"Content-Disposition": 'attachment; filename="capicua-export.json"'}
    parts = await services.exports.of_player(player)
    return StreamingResponse(parts, headers=headers, media_type="application/json")


@router.post("/me/delete", status_code=204)
@open_to_strangers
async def delete(
    player: RequiredPlayer,
    request: Request,
    response: Response,
    services: ServicesDep,
    body: Password | None = None,
) -> None:
    """Resign your matches and erase your name, account, ratings and chat. A guest needs no body."""
    await services.accounts.delete(player, body.password if body else "", address_of(request))
    clear_session(response)


@router.post("/sessions")
@open_to_strangers
async def sign_in(
    body: Credentials, request: Request, response: Response, services: ServicesDep
) -> Session:
    address = address_of(request)
    player, token = await services.accounts.sign_in(body.username, body.password, address)
    set_session(request, response, token)
    return {"token": token, "player": me_json(player)}


@router.delete("/sessions/current", status_code=204)
@open_to_strangers
async def sign_out(player: RequiredPlayer, response: Response, services: ServicesDep) -> None:
    await services.accounts.sign_out(player)
    clear_session(response)
