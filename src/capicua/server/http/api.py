"""What the API's routes share."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPBearer
from pydantic_core import to_json

from capicua.server.http.bodies import Problem
from capicua.server.http.dependencies import OptionalPlayer, find_table
from capicua.table.state import Table

PREFIX = "/api/v1"

_REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, with the reason"},
    422: {"model": Problem, "description": "Malformed, or against the rules"},
    503: {"model": Problem, "description": "The database is away; try again"},
}


def api_router(tag: str) -> APIRouter:
    # The dependency only tells OpenAPI of the token; `web.visitor` reads it.
    bearer = Depends(HTTPBearer(auto_error=False))
    return APIRouter(prefix=PREFIX, tags=[tag], responses=_REFUSALS, dependencies=[bearer])


def plain_json(value: object) -> Response:
    """Skips FastAPI's check of the answer against its model, which costs more than a move."""
    return Response(to_json(value), media_type="application/json")


async def _table(request: Request, code: str, player: OptionalPlayer) -> Table:
    # A change finds out for itself whether the cached table is behind.
    return await find_table(request, code, player, fresh=request.method == "GET")


TableDep = Annotated[Table, Depends(_table)]
