"""A tournament's log, in sentences."""

from typing import NamedTuple

from capicua.server.tournaments.pages.view import TournamentView


async def log_lines(view: TournamentView, before: str) -> list[NamedTuple]:
    return []
