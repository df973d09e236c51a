"""Coming in by an invitation."""

from fastapi import Request, Response

from capicua.server import limits
from capicua.server.accounts.api import Named, Session, me_json
from capicua.server.db.database import AnyRow
from capicua.server.errors import NotFound
from capicua.server.http.admission import open_to_strangers
from capicua.server.http.api import api_router
from capicua.server.http.dependencies import (
    address_of,
    services_of,
    set_session,
)
from capicua.server.i18n import translator
from capicua.server.operator import invitations
from capicua.server.players.service import Player, checked_name
from capicua.server.tables.dependencies import wrong_codes

router = api_router("players")


@router.post("/invitations/{code}/accept")
@open_to_strangers
async def accept_invitation(
    code: str, request: Request, response: Response, body: Named | None = None
) -> Session:
    """As `POST /guests`, which an invitation-only server refuses. It takes one of the uses."""
    player, token = await invited_guest(
        request, await find_invitation(request, code), body.name if body else ""
    )
    set_session(request, response, token)
    return {"token": token, "player": me_json(player)}


async def find_invitation(request: Request, code: str) -> AnyRow:
    """An address that has guessed too often gets the same answer, right or wrong."""
    context = services_of(request).context
    context.limiter.check(*wrong_codes(request))
    try:
        return await invitations.find(context.db, code)
    except NotFound:
        context.limiter.spend(*wrong_codes(request))
        raise


async def invited_guest(request: Request, row: AnyRow, name: str) -> tuple[Player, str]:
    context = services_of(request).context
    context.limiter.spend("guests", limits.GUESTS, address_of(request))
    name = checked_name(name, translator(request).language)
    return await invitations.accept_as_new(context.db, row, name, context.now())
