"""What the pad must ask under these rules, found by trying them: which keys, and whose pips."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from capicua.core import settle
from capicua.core.ends import End, Ends
from capicua.core.layouts import layout_of
from capicua.core.rules import Rules
from capicua.core.scoring import Awards, Reason, score_count, score_ends
from capicua.core.settle import Held, Result
from capicua.core.tiles import Tile
from capicua.pad.count import ending_of, next_leader

# The weights of trial hands, far enough apart that no rounding hides a difference.
LIGHT, HEAVY, HEAVIEST = 1, 100, 150
# The arms of one spinner. A count that takes more of them is rare.
USUAL_ARMS = 4


class Key(NamedTuple):
    """A score that can be made in play."""

    points: int
    reason: Reason | None = None
    """If it has a name, and is not a count of the ends."""
    rare: bool = False


class Questions(NamedTuple):
    keys: tuple[Key, ...]
    who: bool
    """Whether it matters who went out."""
    hands: dict[int | None, tuple[int, ...]]
    """The seats whose pips matter, by the seat that went out, or `None` after a block."""
    leader: bool
    """Whether who led one round can decide who leads the next."""
    finishes: dict[Reason, int]
    """The ways of going out, if there are several."""
    totals: tuple[settle.Ending, ...]
    """The endings after which a pair may be entered as one total."""
    verdict: bool
    """Whether a block is counted as soon as its winner is known, whatever the pips."""


@lru_cache(maxsize=32)
def questions(rules: Rules) -> Questions:
    # A first score that is too small would hide what the trials look for.
    rules = replace(rules, first_score=0)
    endings = (*range(rules.players), None)
    # No two alike, so that no trial ends in a tie.
    held = tuple((10 * seat + 10,) for seat in range(rules.players))
    outcomes = {_outcome(rules, _result(rules, out, held)) for out in endings}
    after = _result(rules, 0, held)
    hands = {out: _hands_that_matter(rules, out) for out in endings}
    ways = {way: n for way, n in settle.finish_points(rules).items() if n or way == "point"}
    return Questions(
        keys=_keys(rules),
        who=len(outcomes) > 1 or len(ways) > 1 or bool(rules.capicua or rules.chuchazo),
        hands=hands,
        leader=next_leader(rules, 0, after) != next_leader(rules, 1, after),
        finishes=ways if len(ways) > 1 else {},
        totals=tuple(ending_of(out) for out in (0, None) if _takes_totals(rules, out)),
        verdict=rules.payout == "point" and bool(hands[None]),
    )


def _takes_totals(rules: Rules, out: int | None) -> bool:
    def points(first: int, second: int) -> tuple[int, ...]:
        return _result(rules, out, ((2,), (first,), (3,), (second,))).points

    return rules.teams and all(points(n, n) == points(2 * n, 0) for n in range(1, 10))


def _hands_that_matter(rules: Rules, out: int | None) -> tuple[int, ...]:
    def outcome(seat: int, pips: int) -> object:
        # Its own side is light, so that a difference is not cut off at zero.
        own = None if out is None else rules.side(out)
        held = [(LIGHT if rules.side(each) == own else HEAVY,) for each in range(rules.players)]
        held[seat] = (pips,)
        # The leader's side may win a tie, which would hide its hands' part.
        return [_outcome(rules, _result(rules, out, tuple(held), leader)) for leader in (0, 1)]

    seats = (seat for seat in range(rules.players) if seat != out)
    return tuple(seat for seat in seats if outcome(seat, LIGHT) != outcome(seat, HEAVIEST))


def _result(rules: Rules, out: int | None, held: Held, leader: int = 0) -> Result:
    scores = (0,) * rules.sides
    return settle.round_result(rules, ending_of(out), out, held, leader=leader, scores=scores)


def _outcome(rules: Rules, result: Result) -> object:
    # Winning may break a run of ties, or take a match of one round, even for no points.
    alone = not (rules.target or rules.lowest_wins or (rules.rounds or 1) > 1)
    winner = result.winner if rules.carry_ties or alone else None
    return result.points, next_leader(rules, 0, result), winner


def _keys(rules: Rules) -> tuple[Key, ...]:
    keys = {
        Key(_sum(awards), None if awards[0].terms else awards[0].reason)
        for awards in _scores_in_play(rules)
        if awards
    }
    return (*sorted(keys, key=lambda key: key.points), *_rare_keys(rules, keys), *_passes(rules))


def _rare_keys(rules: Rules, usual: set[Key]) -> list[Key]:
    """No end counts more than the tile that it is on, or its one half if that is no double."""
    arms = layout_of(rules).most_ends(rules) or 0
    if not rules.counts_ends or arms <= USUAL_ARMS:
        return []
    worths = sorted((End("A", tile.high, tile).worth for tile in rules.tiles), reverse=True)
    scores = {_sum(score_count(rules, (count,), 0)) for count in range(sum(worths[:arms]) + 1)}
    return [Key(points, rare=True) for points in sorted(scores - {0}) if Key(points) not in usual]


def _passes(rules: Rules) -> list[Key]:
    """The bonuses for making others pass."""
    opening = [rules.opening_pass, 2 * rules.opening_pass] if rules.opening_pass else []
    if rules.players == 2:
        # One pass may then earn both, as a single score.
        opening = sorted({*opening, *(points + rules.pase_corrido for points in opening)})
    corrido = [Key(rules.pase_corrido, "pase-corrido")] if rules.pase_corrido else []
    return corrido + [Key(points, "opening-pass") for points in opening]


def _sum(awards: Awards) -> int:
    return sum(award.points for award in awards)


def _scores_in_play(rules: Rules) -> Iterator[Awards]:
    if rules.scoring == "headers":
        yield from (score_ends(rules, ends, 0) for ends in product(_ends(0), repeat=2))
    elif rules.counts_ends:
        yield from (score_count(rules, (count,), 0) for count in _counts(rules))


def _counts(rules: Rules) -> set[int]:
    """What the usual ends can add up to: some are different doubles, and the rest any number."""
    arms, pips = min(layout_of(rules).most_ends(rules) or 0, USUAL_ARMS), range(rules.max_pip + 1)
    worths = [_ends(pip)[0].worth for pip in pips]
    return {
        doubled + rest
        for doubles in range(arms + 1)
        for doubled in set(map(sum, combinations(worths, doubles)))
        for rest in range((arms - doubles) * rules.max_pip + 1)
    }


def _ends(pip: int) -> Ends:
    """An end that shows `pip` on its double, and one that shows it on another tile."""
    return End("A", pip, Tile(pip, pip)), End("B", pip, Tile(1, 0) if pip < 2 else Tile(pip, 0))
