"""One round's end, put to the rules.

The scorer may have left out who led, which partner won, or who had the lightest tile. The rules
are then asked about each possibility, and the pad keeps to what all the answers share.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from capicua.core import settle
from capicua.core.doubles import Lead
from capicua.core.opening import lead_after
from capicua.core.rules import Rules
from capicua.core.scoring import Award, Awards, add_up, is_reset
from capicua.core.settle import Ending, Held, Result
from capicua.core.tiles import DOUBLE_BLANK
from capicua.pad.entries import End

# Who leads: a seat; a seat that must have a double, or else passes the lead on; or the rule that
# finds one at the table, such as "lot".
Leader = int | Lead | str


class Known(NamedTuple):
    """What a round's count depends on, besides its end."""

    leader: int
    scores: tuple[int, ...]
    """With `in_play`."""
    in_play: Awards = ()
    ties: int = 0
    lightest: int | None = None
    """The side with the lightest tile."""


def in_play_award(rules: Rules, side: int, points: int) -> Award:
    """The pad is told the points and the side. A side's number is also its first seat.

    "fives" stands for any count of the ends, and is never shown.
    """
    return Award(side, side, "pase-corrido" if rules.scoring == "none" else "fives", points)


def results(rules: Rules, end: End, known: Known) -> Iterator[Result]:
    """Each result that agrees with `end`."""
    if end.points:
        yield from _as_written(rules, end, known)
    elif end.tied or end.won is not None:
        seats = [seat for seat in range(rules.players) if end.won in (None, rules.side(seat))]
        for held in _likely_hands(rules, seats, tied=end.tied):
            yield from _settled(rules, end, known, None, held)
    else:
        for held in _entered_hands(rules, end):
            yield from _settled(rules, end, known, _who_went_out(end, held), held)


def first_leader(rules: Rules) -> Leader:
    return _by_centre(rules) or rules.lead


def next_leader(rules: Rules, leader: int, result: Result) -> Leader:
    lead, other = (lead_after(rules, leader, replace(result, last=seat)) for seat in (0, 1))
    if rule := _by_centre(rules):
        return rule
    if lead != other:
        # The table knows who laid the last tile, and the pad need not ask.
        return "last-tile"
    return lead.seat if isinstance(lead, Lead) and not lead.by_double else lead


def tied_for_lightest_tile(rules: Rules, result: Result) -> list[int]:
    """The sides between which the lightest tile decides a block, if it does."""
    decides = result.tied and rules.tied_block == "lightest-tile"
    return settle.lightest_sides(rules, result.weights) if decides else []


def _by_centre(rules: Rules) -> str | None:
    return {"hand": "centre", "highest": "highest-double"}.get(rules.centre_from)


def _settled(rules: Rules, end: End, known: Known, out: int | None, held: Held) -> list[Result]:
    def result(lightest: int | None) -> Result:
        # Of the tiles themselves, the rules ask only whose is the lightest.
        hands = tuple((DOUBLE_BLANK,) * (seat == lightest) for seat in range(rules.players))
        return settle.round_result(
            rules,
            ending_of(out),
            out,
            held,
            leader=known.leader,
            scores=known.scores,
            in_play=known.in_play,
            earned=() if out is None else _earned(rules, end, out),
            hands=hands if any(hands) else (),
            finish=end.finish,
            ties=known.ties,
        )

    plain = result(None)
    sides = tied_for_lightest_tile(rules, plain)
    return [result(known.lightest)] if known.lightest in sides else [*map(result, sides)] or [plain]


def _entered_hands(rules: Rules, end: End) -> Iterator[Held]:
    """In a block, a pair entered as one total may have had its lighter hand in either seat."""
    blank = rules.lone_blank if end.lone else rules.weight(DOUBLE_BLANK)
    held = tuple(
        (*hand, blank) if seat == end.blank else hand for seat, hand in enumerate(end.pips)
    )
    if not (end.blocked and rules.teams and rules.block_winner == "side"):
        yield held
        return
    pairs = [held[side::2] for side in range(2)]
    for (a, c), (b, d) in product(*([pair] if all(pair) else [pair, pair[::-1]] for pair in pairs)):
        yield a, b, c, d


def _who_went_out(end: End, held: Held) -> int | None:
    """If the scorer did not say, whoever has nothing left. `None` stands for a block."""
    if end.blocked or end.out is not None:
        return end.out
    return next((seat for seat, hand in enumerate(held) if not any(hand)), None)


def _earned(rules: Rules, end: End, out: int) -> Awards:
    last = (in_play_award(rules, rules.side(out), end.last),) if end.last else ()
    capicua, chuchazo = end.bonus == "capicua", end.bonus == "chuchazo"
    return last + settle.bonuses(rules, end.round, out, capicua=capicua, chuchazo=chuchazo)


def _as_written(rules: Rules, end: End, known: Known) -> Iterator[Result]:
    written = tuple(Award(side, side, "pips", n) for side, n in enumerate(end.points) if n)
    best = (min if rules.lowest_wins else max)(end.points)
    seats = [seat for seat in range(rules.players) if end.points[rules.side(seat)] == best]
    if end.out is not None:
        outs: list[int | None] = [end.out]
    else:
        outs = [None, *(seats if written and not end.blocked else ())]
    for out, held in product(outs, _likely_hands(rules, seats, tied=not written)):
        for result in _settled(rules, end, known, out, held):
            yield replace(
                result,
                points=add_up((0,) * rules.sides, known.in_play + written),
                awards=known.in_play + written,
                reset=is_reset(rules, add_up(known.scores, written)),
            )


def _likely_hands(rules: Rules, seats: list[int], *, tied: bool) -> Iterator[Held]:
    """Hands in which each of `seats` in turn is lightest: alone, or level with each rival."""
    for seat in seats:
        rivals = [each for each in seats if rules.side(each) != rules.side(seat)] if tied else []
        for level in rivals or [seat]:
            yield tuple((1 if each in (seat, level) else 2,) for each in range(rules.players))


def ending_of(out: int | None) -> Ending:
    return "blocked" if out is None else "out"
