"""Makes the shipped puzzles, in src/capicua/puzzles/data/. Every run gives the same files."""

import argparse
import sys
from pathlib import Path

import capicua.puzzles
from capicua import rules
from capicua.arena.mining.finishing import finish
from capicua.arena.mining.run import mine
from capicua.cli.terminal.progress_bar import progress_bar
from capicua.puzzles import Puzzle
from capicua.puzzles.shipped import read_puzzles, write_puzzles

DATA = Path(capicua.puzzles.__file__).parent / "data"
SEED = "shipped"
# A Mexican Train puzzle takes four times as long to find as the others.
COUNTS = {"block": 220, "draw": 220, "all-fives": 220, "partnership": 260, "mexican-train": 140}


def mined(game: str, workers: int | None) -> list[Puzzle]:
    with progress_bar(game, COUNTS[game]) as show:
        done = iter(range(1, COUNTS[game] + 1))
        return mine(
            rules(game), COUNTS[game], seed=SEED, workers=workers, found=lambda _: show(next(done))
        )


def finished(puzzle: Puzzle) -> Puzzle:
    return finish(puzzle) or sys.exit(f"advice no longer agrees with {puzzle.id}: mine them again")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, help="processes to use (default: all cores)")
    parser.add_argument(
        "--finish-only",
        action="store_true",
        help="keep the positions and their values, and work out the rest again",
    )
    arguments = parser.parse_args()
    for game in COUNTS:
        file = DATA / f"{game}.jsonl"
        if arguments.finish_only:
            puzzles = list(map(finished, read_puzzles(file.read_text("utf-8"))))
        else:
            puzzles = mined(game, arguments.workers)
        file.write_text(write_puzzles(puzzles), "utf-8", newline="\n")
        print(f"{file.name}: {len(puzzles)} puzzles", flush=True)


if __name__ == "__main__":
    main()
