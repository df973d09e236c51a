"""Runs a contest between two bots, or a round robin of several."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, islice, permutations

from capicua.arena.entrants import BotError, BotFactory, Entrant, check_loads, entrant, named_apart
from capicua.arena.games import Game, Pairing
from capicua.arena.limits import checked_count, checked_workers
from capicua.arena.ranking import Ranking, rank
from capicua.arena.report import Report, Tally
from capicua.arena.saving import GamesFile, SavePath
from capicua.arena.workers import run_deals
from capicua.core.errors import CapicuaError, quoted
from capicua.core.rules import Rules, checked_rules
from capicua.core.shuffle import seed_text
from capicua.notation.record.match import check_names

MAX_DEALS = 10_000_000
MAX_BOTS = 100


def compare(
    a: str | BotFactory,
    b: str | BotFactory,
    rules: Rules,
    deals: int = 1000,
    *,
    seed: int | str = 0,
    matches: bool = False,
    sequential: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int], object] | None = None,
    save: SavePath | None = None,
) -> Report:
    """Play each of `deals` deals from every side. The seed alone decides the result.

    With `sequential`, stop as soon as one bot is clearly the stronger. `progress` is called with
    the number of deals done. `save` names a new file for the games' records.
    """
    bots = (entrant(a), entrant(b))
    schedule = Schedule(bots, checked_rules(rules), seed_text(seed), matches, save is not None)
    tally = Tally(schedule.pairing(0, 1))
    with _played(schedule, deals, workers, cluster, progress, save) as stream:
        for _, games in stream:
            tally.add(games)
            if sequential and tally.test.sign:
                break
    return tally.report()


def round_robin(
    bots: Iterable[str | BotFactory] | Mapping[str, str | BotFactory],
    rules: Rules,
    deals: int = 1000,
    *,
    seed: int | str = 0,
    matches: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int], object] | None = None,
    save: SavePath | None = None,
) -> Ranking:
    """`compare` every bot with every other on the same deals, and rate them.

    `bots` is a list, or a dictionary from the names to show. Their order makes no difference.
    """
    field = tuple(sorted(_entrants(bots), key=lambda who: who.name))
    two_sides = checked_rules(rules).sides == 2
    schedule = Schedule(field, rules, seed_text(seed), matches, save is not None, not two_sides)
    tallies = {pair: Tally(schedule.pairing(*pair)) for pair in permutations(range(len(field)), 2)}
    with _played(schedule, deals, workers, cluster, progress, save) as stream:
        for (a, b), games in stream:
            tallies[a, b].add(games)
            if two_sides:
                tallies[b, a].add(tuple(game.for_opponent() for game in games))
    return rank({(field[a].name, field[b].name): tally for (a, b), tally in tallies.items()})


@dataclass(frozen=True)
class Schedule:
    """Every pair of `bots` on the first deal, then on the next. A task is one pair on a deal."""

    bots: tuple[Entrant, ...]
    rules: Rules
    seed: str
    matches: bool
    recorded: bool
    both_ways: bool = False
    """With three sides or more, one `a` against the `b`s is not one `b` against the `a`s."""

    @property
    def pairs(self) -> tuple[tuple[int, int], ...]:
        return _pairs(len(self.bots), self.both_ways)

    def pairing(self, a: int, b: int) -> Pairing:
        bots = self.bots
        return Pairing(bots[a], bots[b], self.rules, self.seed, self.matches, self.recorded)

    def play(self, task: int) -> tuple[Game, ...] | BotError:
        earlier, pair = divmod(task - 1, len(self.pairs))
        return self.pairing(*self.pairs[pair]).play(earlier + 1)


@cache
def _pairs(bots: int, both_ways: bool) -> tuple[tuple[int, int], ...]:
    return tuple(permutations(range(bots), 2) if both_ways else combinations(range(bots), 2))


@contextmanager
def _played(
    schedule: Schedule,
    deals: int,
    workers: int | None,
    cluster: str | None,
    progress: Callable[[int], object] | None,
    save: SavePath | None,
) -> Iterator[Iterator[tuple[tuple[int, int], tuple[Game, ...]]]]:
    """Each task's pair and games, in order, once they are saved. Leaving cancels the rest."""
    deals = checked_count("deals", deals, 2, MAX_DEALS)
    workers = checked_workers(workers)
    rules, pairs = schedule.rules, schedule.pairs
    check_loads(schedule.bots)
    if schedule.recorded:
        for who in schedule.bots:
            check_names(rules, [who.name] * rules.players)
    files = {file for who in schedule.bots if (file := who.own_file)}
    with (
        nullcontext() if save is None else closing(GamesFile(save)) as saved,
        run_deals(schedule.play, deals * len(pairs), workers, cluster, files) as results,
    ):

        def stream() -> Iterator[tuple[tuple[int, int], tuple[Game, ...]]]:
            for task, games in enumerate(results):
                if isinstance(games, BotError):
                    raise games
                if saved:
                    saved.append(games)
                earlier, pair = divmod(task, len(pairs))
                if progress and pair == len(pairs) - 1:
                    progress(earlier + 1)
                yield pairs[pair], games

        yield stream()


def _entrants(bots: Iterable[str | BotFactory] | Mapping[str, str | BotFactory]) -> list[Entrant]:
    if isinstance(bots, str | bytes) or not isinstance(bots, Iterable):
        raise CapicuaError("bots is a list or a dictionary of bots, not {bots}", bots=quoted(bots))
    given = list(islice(bots, MAX_BOTS + 1))
    if not 2 <= len(given) <= MAX_BOTS:
        raise CapicuaError("a round robin takes from 2 to {most} bots", most=MAX_BOTS)
    if not isinstance(bots, Mapping):
        return named_apart([entrant(who) for who in given])
    for name in bots:
        if not (isinstance(name, str) and name.strip() and name.isprintable()):
            raise CapicuaError("a bot's name is one line of text, not {name}", name=quoted(name))
    return [replace(entrant(who), name=name) for name, who in bots.items()]
