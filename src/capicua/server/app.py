"""The web application: the API, the pages and the browser's files."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from capicua import __version__
from capicua.server import pages
from capicua.server.api import health, live, players, profiles, queue, reviews, tables
from capicua.server.guards import Guards
from capicua.server.refusals import answer_errors
from capicua.server.services.assembly import Services, open_services
from capicua.server.settings import Settings
from capicua.server.statics import Statics
from capicua.server.wire.private import PRIVATE, WARNING

ROUTERS = (tables, live, players, queue, profiles, health, pages)


def create_app(source: Settings | Services) -> FastAPI:
    """Given settings, it opens its services at start; given services, it uses those."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        if isinstance(source, Services):
            yield
            return
        async with open_services(source) as app.state.services:
            yield

    # FastAPI's own documentation pages would load scripts from another host.
    app = FastAPI(
        title="Capicúa",
        version=__version__,
        openapi_tags=[{"name": PRIVATE, "description": WARNING}],
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    if isinstance(source, Services):
        app.state.services = source
    for module in ROUTERS:
        app.include_router(module.router)
    app.include_router(reviews.router, tags=[PRIVATE])
    app.mount("/static", Statics(), name="static")
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=4)
    app.add_middleware(Guards)
    answer_errors(app)
    return app
