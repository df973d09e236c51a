"""For the operator's monitoring."""

import secrets

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from capicua.server.db.health import check
from capicua.server.errors import Forbidden
from capicua.server.http.admission import open_to_strangers
from capicua.server.http.bodies import Problem
from capicua.server.http.dependencies import ServicesDep, bearer_token

router = APIRouter(tags=["operations"])


@router.get("/healthz", responses={503: {"model": Problem}})
@open_to_strangers
async def health(services: ServicesDep) -> dict[str, str]:
    """200 when the database can be read and written."""
    context = services.context
    await check(context.db, context.notifications.process, context.now())
    return {"status": "ok"}


@router.get("/metrics", include_in_schema=False)
@open_to_strangers
async def metrics(request: Request, services: ServicesDep) -> Response:
    if token := services.context.settings.metrics_token:
        allowed = secrets.compare_digest((bearer_token(request) or "").encode(), token.encode())
    else:
        local = request.client is not None and request.client.host in ("127.0.0.1", "::1")
        allowed = local and "x-forwarded-for" not in request.headers
    if not allowed:
        raise Forbidden("the metrics are for the server's operator")
    registry = services.context.metrics.registry
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
