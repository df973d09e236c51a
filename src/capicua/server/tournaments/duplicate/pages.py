"""The page of a duplicate deal, and the one shown in place of anything that is sealed."""

from fastapi import APIRouter, Request, Response

from capicua.server import limits
from capicua.server.http.dependencies import OptionalPlayer, ServicesDep, address_of
from capicua.server.http.errors import MACHINE_PATHS, refusal
from capicua.server.http.rendering import render
from capicua.server.tournaments.dependencies import TournamentDep
from capicua.server.tournaments.online.seats import places
from capicua.server.tournaments.pages.view import TournamentView
from capicua.table.seal import SealedError

# The sealed page asks again this often, and so turns into what was asked for.
RETRY_SECONDS = 20

router = APIRouter()


@router.get("/tournaments/{code}/rounds/{n}/deals/{k}")
async def deal_page(
    request: Request,
    n: int,
    k: int,
    stored: TournamentDep,
    services: ServicesDep,
    player: OptionalPlayer,
) -> Response:
    services.context.limiter.spend("replays", limits.REPLAYS, address_of(request))
    deal = await services.duplicate.compared(stored, n, k)
    rules_for = stored.state.settings.rules_for
    dealt = [
        {
            "rules": rules_for(len(group["tables"][0]["sides"])).as_dict(),
            "hands": group["hands"],
            "rest": group["rest"],
        }
        for group in deal["groups"]
    ]
    view, round = TournamentView(request, stored, player), stored.state.round(n)
    table = round.table_of(view.me.id) if view.me else None
    seated = enumerate(places(stored.state, table) if table else ())
    return view.render(
        "duplicate/deal.html",
        round=round,
        own_seat=next((seat for seat, at in seated if player and at.player == player.id), None),
        deal=deal,
        dealt=dealt,
        in_order=_in_order,
    )


def _in_order(hand: list[str]) -> list[str]:
    return sorted(hand, key=lambda tile: [int(pip) for pip in tile.split("-")], reverse=True)


async def sealed_page(request: Request, error: Exception) -> Response:
    assert isinstance(error, SealedError)
    if request.scope["path"].startswith(MACHINE_PATHS):
        return refusal(request, error)
    page = render(request, "tournaments/duplicate/sealed.html", 403, fixture=error.fixture)
    page.headers.update({"Refresh": str(RETRY_SECONDS), "Cache-Control": "no-store"})
    return page
