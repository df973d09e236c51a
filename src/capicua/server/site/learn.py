"""The pages that teach: each game's rules, strategy and the glossary."""

from fastapi import APIRouter, Request, Response

from capicua.core.variants import VARIANTS, rules
from capicua.server.http.admission import open_to_strangers
from capicua.server.http.dependencies import OptionalPlayer
from capicua.server.http.error_page import error_page
from capicua.server.http.rendering import render
from capicua.server.site.diagrams import figure

router = APIRouter()


@router.get("/learn")
@router.get("/rules")
@open_to_strangers
async def learn(request: Request, player: OptionalPlayer) -> Response:
    return render(request, "site/learn/index.html", player=player, example=figure)


@router.get("/learn/strategy")
@open_to_strangers
async def strategy(request: Request) -> Response:
    return render(request, "site/learn/strategy.html", example=figure)


@router.get("/learn/glossary")
@open_to_strangers
async def glossary(request: Request) -> Response:
    return render(request, "site/learn/glossary.html")


@router.get("/rules/{game}")
@open_to_strangers
async def game_rules(request: Request, game: str) -> Response:
    if game not in VARIANTS:
        return error_page(request, 404)
    return render(request, "site/learn/rules.html", game=game, rules=rules(game), example=figure)
