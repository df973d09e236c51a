"""The web application: the API, the pages and the browser's files."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI
from starlette.middleware.gzip import GZipMiddleware

from capicua import __version__
from capicua.server.accounts import api as accounts_api
from capicua.server.accounts import pages as accounts_pages
from capicua.server.analysis import api as analysis_api
from capicua.server.analysis import pages as analysis_pages
from capicua.server.analysis_board import api as analysis_board_api
from capicua.server.analysis_board import pages as analysis_board_pages
from capicua.server.challenges import api as challenges_api
from capicua.server.challenges import pages as challenges_pages
from capicua.server.container import Services, open_services
from capicua.server.daily import pages as daily_pages
from capicua.server.errors import NotInvited
from capicua.server.http.admission import admit
from capicua.server.http.errors import answer_errors
from capicua.server.http.middleware import RequestChecks
from capicua.server.http.static_files import BrowserFiles
from capicua.server.lobby import api as lobby_api
from capicua.server.lobby import hub
from capicua.server.lobby import pages as lobby_pages
from capicua.server.local import pages as local_pages
from capicua.server.matchmaking import api as matchmaking_api
from capicua.server.matchmaking import pages as matchmaking_pages
from capicua.server.operator import complaints_api, invitations_api, joining, privacy
from capicua.server.operator import pages as operator_pages
from capicua.server.opponents import pages as opponents_pages
from capicua.server.progress import api as progress_api
from capicua.server.progress import pages as progress_pages
from capicua.server.puzzles import api as puzzles_api
from capicua.server.puzzles import pages as puzzles_pages
from capicua.server.ratings import api as ratings_api
from capicua.server.ratings import pages as ratings_pages
from capicua.server.settings import Settings
from capicua.server.site import health, home, install, learn, world
from capicua.server.tables import api as tables_api
from capicua.server.tables import pages as tables_pages
from capicua.server.tables import socket
from capicua.server.tables.new_game import friends
from capicua.server.tables.new_game import pages as new_game_pages
from capicua.server.tournaments import api as tournaments_api
from capicua.server.tournaments.duplicate import api as duplicate_api
from capicua.server.tournaments.duplicate import pages as duplicate_pages
from capicua.server.tournaments.online import api as online_tournaments_api
from capicua.server.tournaments.pages import joining as tournament_joining
from capicua.server.tournaments.pages import names, printouts
from capicua.server.tournaments.pages import new as new_tournament
from capicua.server.tournaments.pages import page as tournament_page
from capicua.server.tournaments.pages import table as tournament_table
from capicua.table.private import PRIVATE, WARNING
from capicua.table.seal import SealedError

PUBLIC_API = (
    invitations_api,
    tables_api,
    socket,
    accounts_api,
    tournaments_api,
    online_tournaments_api,
    duplicate_api,
    matchmaking_api,
    lobby_api,
    challenges_api,
    ratings_api,
    health,
)
PRIVATE_API = (complaints_api, analysis_api, analysis_board_api, puzzles_api, progress_api)
PAGES = (
    home,
    learn,
    world,
    install,
    new_game_pages,
    friends,
    tables_pages,
    matchmaking_pages,
    hub,
    lobby_pages,
    challenges_pages,
    new_tournament,
    tournament_page,
    tournament_joining,
    tournament_table,
    names,
    printouts,
    duplicate_pages,
    accounts_pages,
    ratings_pages,
    analysis_pages,
    analysis_board_pages,
    puzzles_pages,
    daily_pages,
    opponents_pages,
    progress_pages,
    local_pages,
    joining,
    privacy,
    operator_pages,
)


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
        dependencies=[Depends(admit)],
    )
    if isinstance(source, Services):
        app.state.services = source
    # First, as routes are tried in order and most requests are for these.
    app.mount("/static", BrowserFiles(), name="static")
    for module in PUBLIC_API:
        app.include_router(module.router)
    for module in PRIVATE_API:
        app.include_router(module.router, tags=[PRIVATE])
    for module in PAGES:
        app.include_router(module.router, include_in_schema=False)
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=4)
    app.add_middleware(RequestChecks)
    answer_errors(app)
    app.add_exception_handler(NotInvited, joining.turn_away)
    app.add_exception_handler(SealedError, duplicate_pages.sealed_page)
    return app
