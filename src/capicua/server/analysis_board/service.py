"""Searches for the analysis board."""

from capicua.server.context import Context
from capicua.server.workers.service import Workers


class AnalysisBoard:
    def __init__(self, context: Context, workers: Workers) -> None:
        self.context = context
        self.workers = workers
