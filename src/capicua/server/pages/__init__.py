"""The pages, rendered on the server."""

from fastapi import APIRouter

from capicua.server.pages import (
    account,
    friends,
    home,
    install,
    learn,
    new_game,
    online,
    profiles,
    replay,
    table,
    world,
)
from capicua.server.pages.errors import error_page

__all__ = ["error_page", "router"]

router = APIRouter(include_in_schema=False)
for module in (
    home,
    new_game,
    friends,
    online,
    account,
    profiles,
    table,
    replay,
    learn,
    world,
    install,
):
    router.include_router(module.router)
