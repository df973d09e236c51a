"""What the analysis board asks."""

from capicua.server.http.api import api_router

router = api_router("analysis board")
