"""Choosing puzzles for a player, and rating their answers."""

from capicua.core.errors import CapicuaError
from capicua.daily.streak import utc_day
from capicua.i18n import Translator
from capicua.progress.entries import PuzzleTry
from capicua.progress.history import Progress
from capicua.puzzles.mistakes import Mistake, is_their_turn
from capicua.server import limits
from capicua.server.analysis.replays import Replays
from capicua.server.context import Context
from capicua.server.players.service import Player, acting
from capicua.server.progress.service import ProgressLog
from capicua.server.puzzles import store
from capicua.server.puzzles.own_mistakes import OwnMistakes
from capicua.server.puzzles.tasks import MISTAKES, Task, Wanted, named_task, next_task
from capicua.server.workers.service import Workers


class Puzzles:
    def __init__(
        self, context: Context, progress: ProgressLog, replays: Replays, workers: Workers
    ) -> None:
        self.context = context
        self.progress = progress
        self.mistakes = OwnMistakes(context, replays, workers)

    async def offer(
        self, _: Translator, player: Player | None, progress: Progress, wanted: Wanted
    ) -> Task | None:
        """The puzzle that is named, or else the next. `None` if that choice has none left."""
        if wanted.id or wanted.day:
            return await self._named(_, player, progress, wanted)
        if player and wanted.theme == MISTAKES:
            return await self.mistakes.next_due(_, player, progress, wanted.game)
        if player and not wanted.theme and is_their_turn(progress):
            try:
                if task := await self.mistakes.next_due(_, player, progress, wanted.game):
                    return task
            except CapicuaError:
                # The search is busy or off, and a shipped puzzle needs none.
                pass
        seed = f"{player and player.id}/{utc_day(self.context.now())}"
        return next_task(wanted, progress, await store.ratings(self.context.db), seed)

    async def answer(
        self, _: Translator, player: Player, wanted: Wanted, action: str
    ) -> tuple[Task, PuzzleTry, Progress]:
        """Only a first try is kept. It is on disk before its verdict is known."""
        context, db = self.context, self.context.db
        context.limiter.spend("puzzle answers", limits.PUZZLE_ANSWERS, player.id)
        before = await self.progress.of(player)
        task = await self._named(_, player, before, wanted)
        entry = task.entry(action, context.now())
        async with acting(db, player) as (transaction, _row):
            if await self.progress.add(transaction, player.id, entry) and task.rated:
                shipped, solver = task.puzzle.rating, before.puzzle_rating
                await store.rate(db, transaction, task.id, shipped, solver, entry.solved)
        return task, entry, await self.progress.of(player)

    async def _named(
        self, _: Translator, player: Player | None, progress: Progress, wanted: Wanted
    ) -> Task:
        if not wanted.day and (mistake := Mistake.named(wanted.id)):
            return await self.mistakes.named(_, player, progress, mistake)
        return named_task(wanted, progress, await store.ratings(self.context.db))
