"""Blocking and reporting, for js/site/complaints.js."""

from typing import Annotated

from fastapi import Query, Request
from typing_extensions import TypedDict

from capicua.server.errors import NotFound, Refusal
from capicua.server.http.api import api_router
from capicua.server.http.bodies import Body, Text, Word
from capicua.server.http.dependencies import RequiredPlayer, ServicesDep, services_of
from capicua.server.operator.reports import Reason
from capicua.server.players import blocks
from capicua.server.players.service import Player, existing_account
from capicua.server.tables.dependencies import find_table
from capicua.table.state import Person, Table

router = api_router("players")


class Place(Body):
    """Where the player was met. A number alone would let anyone list the guests' names."""

    table: Word | None = None
    username: Word | None = None


class Subject(Place):
    player: int


class Block(Subject):
    blocked: bool = True


class Report(Subject):
    reason: Reason
    note: Text = ""


class OtherPlayer(TypedDict):
    id: int
    name: str
    blocked: bool


@router.get("/me/others")
async def others(
    player: RequiredPlayer, place: Annotated[Place, Query()], request: Request
) -> list[OtherPlayer]:
    """Those whom you can block or report at a table, or on a profile."""
    _, people = await _people(request, player, place)
    blocked = await blocks.blocked_by(services_of(request).context.db, player.id)
    return [OtherPlayer(id=each.id, name=each.name, blocked=each.id in blocked) for each in people]


@router.post("/me/blocks", status_code=204)
async def block(
    player: RequiredPlayer, body: Block, request: Request, services: ServicesDep
) -> None:
    _, other = await _subject(request, player, body)
    if body.blocked:
        await services.complaints.block(player, other)
    else:
        await services.complaints.unblock(player, other.id)


@router.post("/reports", status_code=204)
async def report(
    player: RequiredPlayer, body: Report, request: Request, services: ServicesDep
) -> None:
    table, other = await _subject(request, player, body)
    await services.complaints.report(player, other, table, body.reason, body.note)


async def _people(
    request: Request, player: Player, place: Place
) -> tuple[Table | None, list[Person]]:
    services = services_of(request)
    if place.table is not None:
        table = await find_table(request, place.table, player)
        return table, await services.complaints.people_at(table, player)
    if place.username is None:
        raise Refusal("name a table or a username")
    row = await existing_account(services.context.db, place.username)
    return None, [] if row.id == player.id else [Person(row.id, row.name, row.username)]


async def _subject(
    request: Request, player: Player, subject: Subject
) -> tuple[Table | None, Person]:
    table, people = await _people(request, player, subject)
    for person in people:
        if person.id == subject.player:
            return table, person
    raise NotFound("that player is no longer here")
