"""Mines round after round on the arena's workers, until there are enough puzzles."""

from collections.abc import Callable
from functools import partial

from capicua import search
from capicua.arena.limits import checked_count, checked_workers
from capicua.arena.workers import run_deals
from capicua.core.errors import CapicuaError
from capicua.core.rules import Rules, checked_rules
from capicua.core.shuffle import seed_text
from capicua.puzzles import Puzzle

MAX_PUZZLES = 10_000
# So many rounds in a row without a new puzzle end the run. Every preset needs far fewer.
BARREN_ROUNDS = 1000


def mine(
    rules: Rules,
    count: int = 10,
    *,
    seed: int | str = 0,
    workers: int | None = None,
    cluster: str | None = None,
    found: Callable[[Puzzle], object] | None = None,
) -> list[Puzzle]:
    """`count` puzzles, at most one from a round. `found` is called with each as it comes.

    The seed alone decides them, and a larger count begins with the same ones.
    """
    count, workers = checked_count("count", count, 1, MAX_PUZZLES), checked_workers(workers)
    job = partial(_mine_round, checked_rules(rules), seed_text(seed))
    search.require()
    puzzles: dict[str, Puzzle] = {}
    barren = 0
    with run_deals(job, count * BARREN_ROUNDS, workers, cluster) as rounds:
        for puzzle in rounds:
            barren += 1
            if puzzle and puzzle.id not in puzzles:
                puzzles[puzzle.id], barren = puzzle, 0
                if found:
                    found(puzzle)
            if len(puzzles) == count or barren == BARREN_ROUNDS:
                break
    if len(puzzles) < count:
        raise CapicuaError(
            "{rounds} rounds in a row gave no puzzle: these rules leave too few hard choices",
            rounds=BARREN_ROUNDS,
        )
    return list(puzzles.values())


def _mine_round(rules: Rules, seed: str, number: int) -> Puzzle | None:
    # Imported here, since the arena itself runs without the search.
    from capicua.arena.mining.finishing import finish
    from capicua.arena.mining.selection import find_puzzle

    puzzle = find_puzzle(rules, f"{seed}/{rules.variant}/{number}")
    return puzzle and finish(puzzle)
