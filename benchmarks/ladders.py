"""Whether each ladder rises rung by rung in its home game, and whether the styles show in play.

python benchmarks/ladders.py [rungs | habits | lengths] [--scale 0.1] [--world classic]
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean, median

from capicua import Match, Round, Rules
from capicua.arena.stats import Estimate, mean_of, rate_of
from capicua.bots import styles
from capicua.bots.opponents import LADDERS, Ladder, bot_for
from capicua.core.actions import Play
from capicua.core.ends import open_ends
from capicua.core.scoring import score_ends

SEED = "ladders"
DEALS = 1500
SEARCH_DEALS = {"block": 500, "draw": 250, "all-fives": 200, "bergen": 300, "fives-and-threes": 500}
HABIT_DEALS = 300
MATCHES = 30
# Everybody's habits are measured against the same rival.
RIVAL = "medium"

HABITS = {
    "pips": "Pips a chosen tile",
    "held": "Turns a double is held",
    "same": "Leaves equal ends, %",
    "suit": "Leaves its long suit, %",
    "stuck": "Rival has no play, %",
    "most": "Takes the most points, %",
    "given": "Rival's points a play",
}
TRADEMARKS = {
    styles.NIBBLER: "pips",
    styles.SHEDDER: "pips",
    styles.HOARDER: "held",
    styles.MATCHER: "same",
    styles.LOYALIST: "suit",
    styles.BLOCKER: "stuck",
    styles.GRABBER: "most",
    styles.GUARD: "given",
}


def both_sides(a: str, b: str, rules: Rules, key: str) -> Iterator[tuple[int, list[Round]]]:
    """One deal, twice: `a`'s seat, and the round before each action and at its end."""
    for seat in (0, 1):
        bots = [bot_for(a if each == seat else b, f"{key}/{each}") for each in (0, 1)]
        states = [now := Round.deal(rules, key)]
        while now.turn is not None:
            states.append(now := now.apply(bots[now.turn].choose(now.view(now.turn))))
        yield seat, states


def lead(a: str, b: str, rules: Rules, deals: int, seed: str = SEED) -> tuple[Estimate, Estimate]:
    """`a`'s points a round less `b`'s, and the share of rounds in which it scores more."""
    margins = [
        [
            states[-1].points[seat] - states[-1].points[1 - seat]
            for seat, states in both_sides(a, b, rules, f"{seed}/{deal}")
        ]
        for deal in range(deals)
    ]
    shares = [fmean((m > 0) + (m == 0) / 2 for m in pair) for pair in margins]
    return mean_of([fmean(pair) for pair in margins]), rate_of(shares)


def observed(seat: int, states: list[Round]) -> Iterator[tuple[str, float]]:
    """Each occasion on which `seat` could show a habit, and what it did."""
    held: Counter[object] = Counter()
    for before, after in pairwise(states):
        play = after.moves[-1].action
        if not isinstance(play, Play) or after.result:
            continue
        if before.turn != seat:
            if before.rules.scoring != "none":
                yield "given", _scored(after)
            continue
        held.update({tile: tile != play.tile for tile in before.hands[seat] if tile.is_double})
        if len(plays := _plays(before)) < 2:
            continue
        showing = [end.pip for end in open_ends(after.ends, seat)]
        lengths = Counter(pip for tile in before.hands[seat] for pip in set(tile))
        yield "stuck", 100 * (not _plays(after))
        yield "pips", play.tile.weight
        yield "same", 100 * (len(set(showing)) < len(showing))
        yield "suit", 100 * any(lengths[pip] == max(lengths.values()) for pip in showing)
        if before.rules.scoring != "none":
            offers = {_scored(before.apply(each)) for each in plays}
            if len(offers) > 1:
                yield "most", 100 * (_scored(after) == max(offers))
    yield from (("held", turns) for turns in held.values())


def _plays(state: Round) -> list[Play]:
    return [action for action in state.legal_actions() if isinstance(action, Play)]


def _scored(state: Round) -> int:
    return sum(award.points for award in score_ends(state.rules, state.ends, 0))


def habits_of(name: str, rules: Rules, deals: int, seed: str = SEED) -> dict[str, dict[int, float]]:
    """By habit, its mean in each deal that gave it an occasion."""
    habits: dict[str, dict[int, float]] = defaultdict(dict)
    for deal in range(deals):
        seen = defaultdict(list)
        for seat, states in both_sides(name, RIVAL, rules, f"{seed}/habits/{deal}"):
            for habit, value in observed(seat, states):
                seen[habit].append(value)
        for habit, values in seen.items():
            habits[habit][deal] = fmean(values)
    return habits


def difference(own: dict[int, float], plain: dict[int, float]) -> Estimate:
    return mean_of([own[deal] - plain[deal] for deal in own if deal in plain])


def signed(estimate: Estimate) -> str:
    return f"{estimate.mean:+.2f} ±{estimate.error:.2f}"


def rungs(ladders: list[Ladder], scale: float) -> None:
    print("| Game | Opponent | Against | Points a round | Rounds won | Deals |")
    print("|---" * 6 + "|")
    for ladder in ladders:
        for below, above in pairwise(ladder.opponents):
            deals = round(scale * (SEARCH_DEALS[ladder.game] if above.level == "expert" else DEALS))
            margin, won = lead(above.id, below.id, ladder.rules(), deals)
            cells = [f"`{name}`" for name in (ladder.game, above.id, below.id)]
            cells += [signed(margin), f"{won.mean:.0%}", f"{deals:,}"]
            print("|", " | ".join(cells), "|", flush=True)


def habits(ladders: list[Ladder], scale: float) -> None:
    print("| Opponent | Style |", " | ".join(HABITS.values()), "| Bold, less its plain level's |")
    print("|---" * (len(HABITS) + 3) + "|")
    deals = round(scale * HABIT_DEALS)
    for ladder in ladders:
        styled = [each for each in ladder.opponents if each.style in TRADEMARKS]
        levels = {each.level for each in styled}
        plain = {level: habits_of(level, ladder.rules(), deals) for level in levels}
        for each in styled:
            own, mark = habits_of(each.id, ladder.rules(), deals), TRADEMARKS[each.style]
            means = {h: f"{fmean(own[h].values()):.3g}" if own[h] else "" for h in HABITS}
            means[mark] = f"**{means[mark]}**"
            gap = signed(difference(own[mark], plain[each.level][mark]))
            style = each.style.name.rpartition("\x04")[2]
            print(
                f"| `{each.id}` | {style} |", " | ".join(means.values()), f"| {gap} |", flush=True
            )


def lengths(ladders: list[Ladder], scale: float) -> None:
    print("| Game | Median rounds | Median tiles that you lay |\n|---|---|---|")
    for ladder in ladders:
        rounds, tiles = [], []
        for number in range(round(scale * MATCHES)):
            match = Match.start(ladder.rules(), f"{SEED}/lengths/{number}")
            bots = [bot_for(name, number) for name in (RIVAL, ladder.opponents[2].id)]
            while match.turn is not None:
                match = match.apply(bots[match.turn].choose(match.view(match.turn)))
            moves = [move for each in match.rounds for move in each.moves if move.seat == 0]
            rounds.append(len(match.rounds))
            tiles.append(sum(isinstance(move.action, Play) for move in moves))
        print(f"| `{ladder.game}` | {median(rounds):g} | {median(tiles):g} |")


def main() -> None:
    tables = {"rungs": rungs, "habits": habits, "lengths": lengths}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", nargs="?", choices=tables, help="all, unless one is named")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of deals")
    parser.add_argument("--world", choices=LADDERS)
    args = parser.parse_args()
    ladders = [LADDERS[args.world]] if args.world else list(LADDERS.values())
    for name in [args.table] if args.table else tables:
        tables[name](ladders, args.scale)
        print()


if __name__ == "__main__":
    main()
