"""What the API's routes share."""

from typing import Any

from fastapi import APIRouter, Depends, Response
from fastapi.security import HTTPBearer
from pydantic_core import to_json

from capicua.server.http.bodies import Problem

PREFIX = "/api/v1"

_REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, with the reason"},
    422: {"model": Problem, "description": "Malformed, or against the rules"},
    503: {"model": Problem, "description": "The database is unavailable; try again"},
}


def api_router(tag: str) -> APIRouter:
    # The dependency only tells OpenAPI of the token; `optional_player` reads it.
    bearer = Depends(HTTPBearer(auto_error=False))
    return APIRouter(prefix=PREFIX, tags=[tag], responses=_REFUSALS, dependencies=[bearer])


def plain_json(value: object) -> Response:
    """Skips FastAPI's check of the answer against its model, which costs more than a move."""
    return Response(to_json(value), media_type="application/json")
