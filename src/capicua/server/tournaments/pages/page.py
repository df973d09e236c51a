"""A tournament's page, which for its staff is the desk."""

from fastapi import APIRouter, Request, Response

from capicua.core.errors import CapicuaError
from capicua.server.errors import NotSignedIn, status_of
from capicua.server.http.admission import open_to_strangers
from capicua.server.http.api import plain_json
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep, is_from_page, services_of
from capicua.server.http.forms import error_text, form_player, read_form, redirect
from capicua.server.tables.new_game.friends import CLOCKS
from capicua.server.tournaments.api import WAIT_SECONDS
from capicua.server.tournaments.dependencies import TournamentDep
from capicua.server.tournaments.online.calls import page_values
from capicua.server.tournaments.pages import desk
from capicua.server.tournaments.pages.log_words import log_lines
from capicua.server.tournaments.pages.view import TournamentView, check_admitted, refusal_json

TABS = ("round", "standings", "entrants", "about")
STAFF_TABS = (*TABS, "log")

router = APIRouter()


@router.get("/tournaments/{code}")
@open_to_strangers
async def tournament_page(
    request: Request, stored: TournamentDep, player: OptionalPlayer
) -> Response:
    check_admitted(request, stored, player)
    return await show(TournamentView(request, stored, player))


@router.get("/tournaments/{code}/changes")
@open_to_strangers
async def changes(
    request: Request,
    stored: TournamentDep,
    services: ServicesDep,
    player: OptionalPlayer,
    after: int,
) -> Response:
    """Waits a little for a change, so that a page asks for itself again only when there is one."""
    check_admitted(request, stored, player)
    if after == stored.state.seq:
        stored = await services.tournaments.log.wait(stored.code, after, WAIT_SECONDS)
    seq, table = await services.calls.for_page(
        stored, player.id if player else None, after, WAIT_SECONDS
    )
    return plain_json({"seq": seq, "now": services.context.now(), "table": table})


@router.post("/tournaments/{code}")
async def act(request: Request, stored: TournamentDep, player: OptionalPlayer) -> Response:
    """The page's script is told where to go, or why not. A plain form is taken there."""
    fields, view = await read_form(request), TournamentView(request, stored, player)
    try:
        if (asker := form_player(player, fields)) is None:
            raise NotSignedIn("sign in or start as a guest first")
        onward = await desk.run(desk.SentForm(services_of(request), stored, asker, fields))
    except CapicuaError as error:
        if is_from_page(request):
            return refusal_json(request, error)
        return await show(view, error)
    if is_from_page(request):
        return plain_json({"onward": onward})
    return redirect(request, onward or f"{view.path}?{request.url.query}")


async def show(view: TournamentView, error: CapicuaError | None = None) -> Response:
    state, query = view.stored.state, view.request.query_params
    tab = query.get("show")
    if tab not in (STAFF_TABS if view.staff else TABS):
        tab = {"coming": "entrants", "playing": "round", "finished": "standings"}[state.status]
    # With no round asked for, the page follows the draw.
    asked = (each for each in state.rounds if str(each.number) == query.get("round"))
    return view.render(
        "page.html",
        status_of(error) if error else 200,
        tab=tab,
        round=next(asked, state.rounds[-1] if state.rounds else None),
        log=await log_lines(view, query.get("before", "")) if tab == "log" else None,
        problem=error and error_text(view.request, error),
        clocks=CLOCKS,
        **page_values(view.stored, view.player, services_of(view.request).context.now()),
    )
