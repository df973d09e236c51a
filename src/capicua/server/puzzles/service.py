"""Choosing puzzles for a player, and rating their answers."""

from capicua.server.analysis.replays import Replays
from capicua.server.context import Context
from capicua.server.progress.service import ProgressLog
from capicua.server.workers.service import Workers


class Puzzles:
    def __init__(
        self, context: Context, progress: ProgressLog, replays: Replays, workers: Workers
    ) -> None:
        self.context = context
        self.progress = progress
        self.replays = replays
        self.workers = workers
