"""For the operator's monitoring."""

import secrets

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from capicua.server.errors import Forbidden
from capicua.server.store.health import check
from capicua.server.web import Served, bearer_token
from capicua.server.wire.bodies import Problem

router = APIRouter(tags=["operations"])


@router.get("/healthz", responses={503: {"model": Problem}})
async def health(services: Served) -> dict[str, str]:
    """200 when the database can be read and written."""
    context = services.context
    await check(context.db, context.notices.process, context.now())
    return {"status": "ok"}


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request, services: Served) -> Response:
    if token := services.context.settings.metrics_token:
        allowed = secrets.compare_digest((bearer_token(request) or "").encode(), token.encode())
    else:
        local = request.client is not None and request.client.host in ("127.0.0.1", "::1")
        allowed = local and "x-forwarded-for" not in request.headers
    if not allowed:
        raise Forbidden("the metrics are for the server's operator")
    registry = services.context.metrics.registry
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
