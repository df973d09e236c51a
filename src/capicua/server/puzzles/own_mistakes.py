"""Finding a player's mistakes in their reviews, and confirming each with a search of its own."""

import asyncio
from collections import OrderedDict
from itertools import groupby

from capicua import search
from capicua.core.round import Round
from capicua.i18n import Translator
from capicua.progress.history import Progress
from capicua.puzzles import PlayValue, mistakes
from capicua.puzzles.mistakes import Exercise, Mistake
from capicua.review import advise
from capicua.server import limits
from capicua.server.analysis.replay import Replay
from capicua.server.analysis.replays import Replays
from capicua.server.analysis.review_json import replay_names
from capicua.server.context import Context
from capicua.server.errors import TooMany
from capicua.server.players.service import Player
from capicua.server.puzzles import store
from capicua.server.puzzles.tasks import Origin, Task, no_such_puzzle
from capicua.server.workers.service import Workers

# Only to save work: the same position always gets the same search.
KEPT_SEARCHES = 512


class OwnMistakes:
    def __init__(self, context: Context, replays: Replays, workers: Workers) -> None:
        self.context = context
        self.replays = replays
        self.workers = workers
        self._searched: OrderedDict[Mistake, Exercise | None] = OrderedDict()

    async def next_due(
        self, _: Translator, player: Player, progress: Progress, game: str
    ) -> Task | None:
        """The costliest of the latest match that has one."""
        replay = None
        for mistake in await self._reviewed(player, game=game):
            if not mistakes.is_due(mistake, progress, self.context.now()):
                continue
            if replay is None or replay.code != mistake.code:
                replay = await self.replays.get(mistake.code)
            if task := await self._task(_, player, progress, replay, mistake):
                return task
        return None

    async def named(
        self, _: Translator, player: Player | None, progress: Progress, mistake: Mistake
    ) -> Task:
        """To anybody else it does not exist."""
        if player and mistake in await self._reviewed(player, code=mistake.code):
            replay = await self.replays.get(mistake.code)
            if task := await self._task(_, player, progress, replay, mistake):
                return task
        raise no_such_puzzle(mistake.id)

    async def _reviewed(self, player: Player, code: str = "", game: str = "") -> list[Mistake]:
        """The latest match's first, and of one match the costliest first."""
        rows = await store.reviewed(self.context.db, player.id, code, game)
        found: list[Mistake] = []
        for match_code, rounds in groupby(rows, key=lambda row: row.code):
            losses = {
                Mistake(match_code, decision["round"], decision["at"]): decision["loss"]
                for row in rounds
                for decision in row.review["decisions"]
                if decision["seat"] == row.seat and decision["grade"] in mistakes.CLEAR_GRADES
            }
            found += sorted(losses, key=losses.__getitem__, reverse=True)
        return found

    async def _task(
        self, _: Translator, player: Player, progress: Progress, replay: Replay, mistake: Mistake
    ) -> Task | None:
        round_ = replay.round(mistake.round)
        seat, played = round_.actions[mistake.at]
        if not await self._was_chosen(replay, seat, mistake):
            return None
        if mistake not in self._searched:
            found = await self._search(player, round_.position(mistake.at), str(played))
            if len(self._searched) >= KEPT_SEARCHES:
                self._searched.popitem(last=False)
            self._searched[mistake] = found
        if not (exercise := self._searched[mistake]):
            return None
        link = f"/replay/{mistake.code}#round={mistake.round}&move={mistake.at + 1}&seat={seat}"
        origin = Origin(link, replay_names(_, replay), seat, mistake.round, exercise.played)
        key = mistakes.try_key(mistake, progress, self.context.now())
        return Task(mistake.id, exercise.puzzle, exercise.accepted, key, origin=origin)

    async def _was_chosen(self, replay: Replay, seat: int, mistake: Mistake) -> bool:
        """Not if the move was made for the player: by a bot, by the clock, or in another match."""
        table = replay.table
        if table is None or table.from_position:
            return False
        bot_from = table.seats[seat].bot_from
        if bot_from and (mistake.round, mistake.at) >= tuple(bot_from):
            return False
        if table.setup.clock is None:
            return True
        before = sum(len(r.actions) for r in replay.record.played if r.number < mistake.round)
        kind = await store.kind_of_action(self.context.db, table.setup.id, before + mistake.at)
        return kind != "timeout"

    async def _search(self, player: Player, state: Round, played: str) -> Exercise | None:
        """It is counted, and waits its turn, as a hint."""
        search.require()
        self.context.limiter.spend("hints", limits.HINTS, player.id)
        if self.workers.full("hint", player.id):
            raise TooMany("many people are asking for hints; try again in a moment")
        options = await self.workers.run("hint", player.id, advise, state.view(state.turn))
        plays = [
            PlayValue(o.action, o.chance, o.chance_error, o.points, o.points_error, o.reason)
            for o in options
        ]
        accepted = frozenset(option.action for option in options if option.close)
        return await asyncio.to_thread(mistakes.exercise, state, played, plays, accepted)
