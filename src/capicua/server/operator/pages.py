"""The operator's pages. The router's dependency checks the role, so no route can forget to."""

import asyncio
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Path, Query, Request, Response

from capicua.core.errors import CapicuaError
from capicua.server import limits
from capicua.server.errors import Forbidden, NotFound, status_of
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep, services_of
from capicua.server.http.forms import error_text, read_form, redirect
from capicua.server.http.links import qr_svg, shareable_url
from capicua.server.http.rendering import render
from capicua.server.operator import club, invitations, log, moderation, reports
from capicua.server.operator.log import Actor

PAGE = 50
INVITATIONS_SHOWN = 200
LARGEST_ID = 2**63 - 1

Id = Annotated[int, Path(ge=0, le=LARGEST_ID)]
Before = Annotated[int | None, Query(ge=0, le=LARGEST_ID)]
Search = Annotated[str, Query(max_length=200)]


async def operator(player: OptionalPlayer, services: ServicesDep) -> Actor:
    """The role is read with the session, so losing it takes effect at the next request."""
    if player is None or not player.operator:
        raise Forbidden("this page is for the server’s operator")
    services.context.limiter.spend("operator", limits.OPERATOR_REQUESTS, player.id)
    return Actor(player.username, services.context.now())


Operator = Annotated[Actor, Depends(operator)]

router = APIRouter(prefix="/operator", dependencies=[Depends(operator)])


@router.get("")
async def report_list(
    request: Request, services: ServicesDep, closed: bool = False, before: Before = None
) -> Response:
    rows = await reports.listed(services.context.db, closed, before, PAGE + 1)
    return await _page(request, "reports", rows=rows, closed=closed)


@router.post("/reports/{report}/close")
async def close_report(
    request: Request, services: ServicesDep, by: Operator, report: Id
) -> Response:
    await reports.close(services.context.db, by, report)
    return await _done(request, "close-report")


@router.get("/players")
async def player_list(request: Request, services: ServicesDep, q: Search = "") -> Response:
    rows = await moderation.search(services.context.db, q, PAGE + 1)
    return await _page(request, "players", rows=rows, q=q)


@router.post("/players/{player_id}/ban")
async def ban(request: Request, services: ServicesDep, by: Operator, player_id: Id) -> Response:
    await services.context.shielded(services.operations.ban(by, player_id))
    return await _done(request, "ban")


@router.post("/players/{player_id}/unban")
async def unban(request: Request, services: ServicesDep, by: Operator, player_id: Id) -> Response:
    await moderation.ban(services.context.db, by, player_id, False)
    return await _done(request, "unban")


@router.post("/players/{player_id}/rename")
async def rename(request: Request, services: ServicesDep, by: Operator, player_id: Id) -> Response:
    await services.operations.rename(by, player_id, (await read_form(request)).get("name", ""))
    return await _done(request, "rename")


@router.get("/tables")
async def table_list(request: Request, services: ServicesDep, q: Search = "") -> Response:
    code = invitations.read_code(q)
    try:
        rows = [await services.cache.get(code)] if code else None
    except NotFound:
        rows = []
    if rows is None:
        rows = list(await services.operations.open_tables(PAGE + 1))
    return await _page(request, "tables", rows=rows, q=q)


@router.post("/tables/{code}/close")
async def close_table(request: Request, services: ServicesDep, by: Operator, code: str) -> Response:
    await services.operations.close_table(by, code)
    return await _done(request, "close-table")


@router.get("/invitations")
async def invitation_list(request: Request) -> Response:
    return await _invitations(request, {"uses": "1", "days": str(invitations.DEFAULT_DAYS)})


@router.post("/invitations")
async def invite(request: Request, services: ServicesDep, by: Operator) -> Response:
    fields = await read_form(request)
    uses, days = (_number(fields.get(name, "")) for name in ("uses", "days"))
    try:
        code = await invitations.create(services.context.db, by, uses, days, fields.get("note", ""))
    except CapicuaError as error:
        return await _invitations(request, fields, error)
    return redirect(request, f"/operator/invitations/{code}")


@router.get("/invitations/{code}")
async def invitation(request: Request, services: ServicesDep, by: Operator, code: str) -> Response:
    row = await invitations.find(services.context.db, code)
    return await _page(
        request,
        "one_invitation",
        invitations.fault(row, by.at),
        status=200,
        row=row,
        link=shareable_url(request, invitations.path_of(row.code)),
        club_name=(await services.club.details()).name,
    )


@router.get("/invitations/{code}/qr.svg")
async def invitation_qr(request: Request, services: ServicesDep, code: str) -> Response:
    row = await invitations.find(services.context.db, code)
    url = shareable_url(request, invitations.path_of(row.code))
    return Response(await asyncio.to_thread(qr_svg, url), media_type="image/svg+xml")


@router.post("/invitations/{code}/revoke")
async def revoke(request: Request, services: ServicesDep, by: Operator, code: str) -> Response:
    await invitations.revoke(services.context.db, by, code)
    return redirect(request, "/operator/invitations?done=revoke")


@router.get("/club")
async def club_form(request: Request, services: ServicesDep) -> Response:
    return await _page(request, "club", fields=(await services.club.details())._asdict(), club=club)


@router.post("/club")
async def change_club(request: Request, services: ServicesDep, by: Operator) -> Response:
    fields = {"name": "", "notice": ""} | await read_form(request)
    try:
        await services.club.change(by, fields["name"], fields["notice"])
    except CapicuaError as error:
        return await _page(request, "club", error, fields=fields, club=club)
    return redirect(request, "/operator/club?done=club")


@router.get("/log")
async def log_list(request: Request, services: ServicesDep, before: Before = None) -> Response:
    return await _page(request, "log", rows=await log.latest(services.context.db, before, PAGE + 1))


async def _invitations(
    request: Request, fields: Mapping[str, str], error: CapicuaError | None = None
) -> Response:
    context = services_of(request).context
    return await _page(
        request,
        "invitations",
        error,
        rows=await invitations.listed(context.db, context.now(), INVITATIONS_SHOWN),
        fields=fields,
        invitations=invitations,
        now=context.now(),
        required=context.settings.invitation_only,
    )


def _number(text: str) -> int:
    """Anything else is 0, which is refused with the range that is allowed."""
    return int(text) if text.strip().isdecimal() and len(text) < 10 else 0


async def _done(request: Request, action: log.Action) -> Response:
    """Back to the list that the form was in."""
    fields = await read_form(request)
    section = fields.get("section", "")
    path = f"/operator/{section}" if section in ("players", "tables") else "/operator"
    kept = {name: fields[name] for name in ("q", "closed", "before") if fields.get(name)}
    return redirect(request, f"{path}?{urlencode(kept | {'done': action})}")


async def _page(
    request: Request,
    name: str,
    error: CapicuaError | None = None,
    status: int | None = None,
    **values: object,
) -> Response:
    return render(
        request,
        f"operator/{name}.html",
        status or (status_of(error) if error else 200),
        problem=error_text(request, error) if error else "",
        asked=request.query_params,
        open_reports=await reports.count_open(services_of(request).context.db),
        moment=lambda seconds: datetime.fromtimestamp(int(seconds), UTC),
        PAGE=PAGE,
        **values,
    )
