"""One round's end, put to the rules.

The scorer may have left out who led, or which partner won. The rules are then asked about each
possibility, and the pad keeps to what all the answers share.
"""

from collections.abc import Iterator
from dataclasses import replace

from capicua.core import settle
from capicua.core.doubles import Lead
from capicua.core.opening import lead_after
from capicua.core.rules import Rules
from capicua.core.scoring import Award, Awards, add_up, is_reset
from capicua.core.settle import Ending, Held, Result
from capicua.core.tiles import DOUBLE_BLANK
from capicua.pad.entries import End


def in_play_award(rules: Rules, side: int, points: int) -> Award:
    """The pad is told the points and the side. A side's number is also its first seat.

    "fives" stands for any count of the ends, and is never shown.
    """
    return Award(side, side, "pase-corrido" if rules.scoring == "none" else "fives", points)


def results(
    rules: Rules, end: End, leader: int, scores: tuple[int, ...], in_play: Awards
) -> Iterator[Result]:
    """Each result that agrees with `end`, if `leader` led. `scores` include `in_play`."""
    if end.points:
        yield from _as_written(rules, end, leader, scores, in_play)
    else:
        yield _counted(rules, end, leader, scores, in_play)


def next_leader(rules: Rules, leader: int, result: Result) -> int | str:
    """A seat, or the rule that will find one."""
    lead = lead_after(rules, leader, result)
    return lead.seat if isinstance(lead, Lead) else lead


def _counted(
    rules: Rules, end: End, leader: int, scores: tuple[int, ...], in_play: Awards
) -> Result:
    held = tuple(
        (*hand, rules.weight(DOUBLE_BLANK)) if seat == end.blank else hand
        for seat, hand in enumerate(end.pips)
    )
    out = _who_went_out(end, held)
    earned = () if out is None else _earned(rules, end, out)
    return settle.round_result(
        rules, _ending(out), out, held, leader=leader, scores=scores, in_play=in_play, earned=earned
    )


def _who_went_out(end: End, held: Held) -> int | None:
    """If the scorer did not say, whoever has nothing left. `None` stands for a block."""
    if end.blocked or end.out is not None:
        return end.out
    return next((seat for seat, hand in enumerate(held) if not any(hand)), None)


def _earned(rules: Rules, end: End, out: int) -> Awards:
    last = (in_play_award(rules, rules.side(out), end.last),) if end.last else ()
    capicua, chuchazo = end.bonus == "capicua", end.bonus == "chuchazo"
    return last + settle.bonuses(rules, end.round, out, capicua=capicua, chuchazo=chuchazo)


def _as_written(
    rules: Rules, end: End, leader: int, scores: tuple[int, ...], in_play: Awards
) -> Iterator[Result]:
    written = tuple(Award(side, side, "pips", n) for side, n in enumerate(end.points) if n)
    best = (min if rules.lowest_wins else max)(end.points)
    seats = [seat for seat in range(rules.players) if end.points[rules.side(seat)] == best]
    if end.out is not None:
        outs: list[int | None] = [end.out]
    else:
        outs = [None, *(seats if written and not end.blocked else ())]
    for out in outs:
        for held in _likely_hands(rules, seats, tied=not written):
            result = settle.round_result(
                rules, _ending(out), out, held, leader=leader, scores=scores
            )
            yield replace(
                result,
                points=add_up((0,) * rules.sides, in_play + written),
                awards=in_play + written,
                reset=is_reset(rules, add_up(scores, written)),
            )


def _likely_hands(rules: Rules, seats: list[int], *, tied: bool) -> Iterator[Held]:
    """Hands in which each of `seats` in turn is lightest: alone, or level with each rival."""
    for seat in seats:
        rivals = [each for each in seats if rules.side(each) != rules.side(seat)] if tied else []
        for level in rivals or [seat]:
            yield tuple((1 if each in (seat, level) else 2,) for each in range(rules.players))


def _ending(out: int | None) -> Ending:
    return "blocked" if out is None else "out"
