"""What the pad must ask under these rules, found by trying them: which keys, and whose pips."""

from collections.abc import Iterator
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
from capicua.pad.count import next_leader

# The weights of trial hands, far enough apart that no rounding hides a difference.
LIGHT, HEAVY, HEAVIEST = 1, 100, 150


class Key(NamedTuple):
    """A score that can be made in play."""

    points: int
    reason: Reason | None = None
    """If it has a name, and is not a count of the ends."""


class Questions(NamedTuple):
    keys: tuple[Key, ...]
    who: bool
    """Whether it matters who went out."""
    hands: dict[int | None, tuple[int, ...]]
    """The seats whose pips matter, by the seat that went out, or `None` after a block."""
    leader: bool
    """Whether who led one round can decide who leads the next."""


@lru_cache(maxsize=32)
def questions(rules: Rules) -> Questions:
    endings = (*range(rules.players), None)
    # No two alike, so that no trial ends in a tie.
    held = tuple((10 * seat + 10,) for seat in range(rules.players))
    outcomes = {_outcome(rules, _result(rules, out, held)) for out in endings}
    after = _result(rules, 0, held)
    return Questions(
        keys=_keys(rules),
        who=len(outcomes) > 1,
        hands={out: _hands_that_matter(rules, out) for out in endings},
        leader=next_leader(rules, 0, after) != next_leader(rules, 1, after),
    )


def _hands_that_matter(rules: Rules, out: int | None) -> tuple[int, ...]:
    def outcome(seat: int, pips: int) -> object:
        # Its own side is light, so that a difference is not cut off at zero.
        own = None if out is None else rules.side(out)
        held = [(LIGHT if rules.side(each) == own else HEAVY,) for each in range(rules.players)]
        held[seat] = (pips,)
        return _outcome(rules, _result(rules, out, tuple(held)))

    seats = (seat for seat in range(rules.players) if seat != out)
    return tuple(seat for seat in seats if outcome(seat, LIGHT) != outcome(seat, HEAVIEST))


def _result(rules: Rules, out: int | None, held: Held) -> Result:
    ending: settle.Ending = "blocked" if out is None else "out"
    return settle.round_result(rules, ending, out, held, leader=0, scores=(0,) * rules.sides)


def _outcome(rules: Rules, result: Result) -> object:
    return result.points, next_leader(rules, 0, result)


def _keys(rules: Rules) -> tuple[Key, ...]:
    keys = {
        Key(sum(award.points for award in awards), None if awards[0].terms else awards[0].reason)
        for awards in _scores_in_play(rules)
        if awards
    }
    named = [Key(rules.pase_corrido, "pase-corrido")] if rules.pase_corrido else []
    return (*sorted(keys, key=lambda key: key.points), *named)


def _scores_in_play(rules: Rules) -> Iterator[Awards]:
    if rules.scoring == "headers":
        yield from (score_ends(rules, ends, 0) for ends in product(_ends(0), repeat=2))
    elif rules.scoring != "none":
        yield from (score_count(rules, (count,), 0) for count in _counts(rules))


def _counts(rules: Rules) -> set[int]:
    """All that the ends can add up to: some are different doubles, and the rest show any number."""
    arms, pips = layout_of(rules).most_ends(rules) or 0, range(rules.max_pip + 1)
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
