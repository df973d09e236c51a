"""Answering puzzles."""

from capicua.server.http.api import api_router

router = api_router("puzzles")
