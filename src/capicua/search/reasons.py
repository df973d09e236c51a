"""A plain reason for a move: something true of it that is not true of the alternatives.

It needs only the rules, so it loads neither NumPy nor the kernel.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from capicua.core.actions import CLAIM, DRAW, MUGGINS, PASS, STOP, YIELD, Action, Pass, Play
from capicua.core.ends import Ends, open_ends
from capicua.core.evidence import voids
from capicua.core.layouts import call_oldest_double, first_ends, lay
from capicua.core.moves import Phase
from capicua.core.scoring import score_ends, within_target
from capicua.core.tiles import Tile
from capicua.core.view import View
from capicua.search import phrases as say

_WORDS: dict[Action, str] = {
    DRAW: say.MUST_DRAW,
    PASS: say.MUST_PASS,
    YIELD: say.YIELDS,
    STOP: say.ENDS_CHAIN,
    CLAIM: say.CLAIMS,
    MUGGINS: say.CALLS,
}


class Reason(NamedTuple):
    template: str
    values: dict[str, object]
    """`seat` is a seat's number, and `number` a tile's; `text` turns both into words."""

    def text(self, names: Sequence[str] = (), translate: Callable[[str], str] = str) -> str:
        values = dict(self.values)
        if isinstance(seat := values.get("seat"), int):
            values["player"] = names[seat] if names else translate(say.SEAT).format(seat=seat)
        if isinstance(number := values.get("number"), int):
            values["number"] = translate(say.NUMBERS[number])
            values["numbers"] = translate(say.PLURALS[number])
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.text()


def reason(view: View, action: Action, instead_of: Action | None = None) -> Reason:
    """Why the seat on turn would take the legal `action`, rather than `instead_of` if given."""
    if not isinstance(action, Play):
        return Reason(
            say.NO_CLAIM if action == STOP and view.phase is Phase.CLAIM else _WORDS[action], {}
        )
    legal = view.legal_actions()
    if legal == (action,):
        return Reason(say.FORCED, {"tile": str(action.tile)})
    plays = {play: _After(view, play) for play in legal if isinstance(play, Play)}
    compared = [instead_of] if instead_of and instead_of != action else legal
    rivals = [
        {_gist(fact) for fact in _facts(view, other, plays)}
        for other in compared
        if isinstance(other, Play) and other != action
    ]
    for fact in _facts(view, action, plays):
        shared = rivals and all(_gist(fact) in facts for facts in rivals)
        if fact.template == say.GOES_OUT or not shared:
            return fact
    return Reason(say.DID_BEST, {"tile": str(action.tile)})


def _gist(fact: Reason) -> tuple[object, ...]:
    return fact.template, fact.values.get("seat"), fact.values.get("number")


def _facts(view: View, play: Play, plays: dict[Play, "_After"]) -> Iterator[Reason]:
    """What is good about a play, the weightiest first."""
    after, others = plays.get(play) or _After(view, play), list(plays.values())
    for template, values in chain(_now(after, others), _table(after), _own_hand(after, others)):
        yield Reason(template, {"tile": str(play.tile), **values})


class _After:
    """The table and the mover's hand as a play would leave them."""

    def __init__(self, view: View, play: Play) -> None:
        self.view, self.tile, rules = view, play.tile, view.rules
        self.seat = seat = view.seat or 0
        self.hand = [tile for tile in view.hand if tile != play.tile]
        self.laid = (*view.laid, play.tile)
        self.end = next((end for end in view.ends if end.letter == play.end), None)
        self.outer = play.tile.other(self.end.pip) if self.end else play.tile.high
        self.ends = (
            lay(rules, view.ends, self.laid, self.end, seat)
            if self.end
            else first_ends(rules, play.tile)
        )
        if rules.layout == "trains":
            self.ends = call_oldest_double(self.ends, self.laid)
        awards = within_target(rules, view.scores, score_ends(rules, self.ends, seat))
        self.points = sum(award.points for award in awards)

    def numbers(self, seat: int) -> set[int]:
        return {end.pip for end in open_ends(self.ends, seat)}

    def fitting(self, tiles: Sequence[Tile], seat: int) -> int:
        numbers = self.numbers(seat)
        return sum(not numbers.isdisjoint(tile) for tile in tiles)

    @cached_property
    def follow_ups(self) -> int:
        return self.fitting(self.hand, self.seat)

    @cached_property
    def replies(self) -> int:
        return self.fitting(self.view.unseen, (self.seat + 1) % self.view.rules.players)

    @cached_property
    def variety(self) -> int:
        return len({pip for tile in self.hand for pip in tile})

    @cached_property
    def scoring_replies(self) -> int:
        def scores(ends: Ends) -> bool:
            return bool(score_ends(self.view.rules, ends, self.seat))

        usable, rules = open_ends(self.ends, self.seat), self.view.rules
        return sum(
            any(
                scores(lay(rules, self.ends, (*self.laid, tile), end, None))
                for end in usable
                if end.pip in tile
            )
            for tile in self.view.unseen
        )


Facts = Iterator[tuple[str, dict[str, object]]]


def _now(after: _After, others: list[_After]) -> Facts:
    if not after.hand:
        yield say.GOES_OUT, {}
    if after.points and after.points == max(other.points for other in others):
        yield say.SCORES, {"points": after.points}
    if after.end and after.end.marked and after.end.owner == after.seat:
        yield say.UNMARKS, {}


def _table(after: _After) -> Facts:
    view, rules, tile = after.view, after.view.rules, after.tile
    if rules.layout == "trains" and tile.is_double:
        return
    seats = [(after.seat + step) % rules.players for step in range(1, rules.players)]
    seats, lacking = [seat for seat in seats if view.hand_sizes[seat]], voids(view)
    if not rules.has_centre and not after.fitting([*view.unseen, *after.hand], after.seat):
        yield say.BLOCKS, {}
    for seat in seats:
        numbers, lacks = after.numbers(seat), lacking[seat]
        passed = {
            end.pip
            for move in view.moves
            if move.seat == seat and isinstance(move.action, Pass)
            for end in move.open_ends
        }
        if rules.side(seat) == rules.side(after.seat):
            if after.end and after.end.pip in lacks and after.outer not in lacks:
                yield say.HELPS_PARTNER, {"seat": seat, "number": after.end.pip}
        elif numbers == {after.outer} and after.outer in lacks & passed and len(after.ends) == 2:
            yield say.BOTH_ENDS, {"seat": seat, "number": after.outer}
        elif numbers and numbers <= lacks:
            yield say.SHUTS_OUT, {"seat": seat}
        else:
            # The number that the play opens comes before one that it only leaves alone.
            for number in sorted(lacks & numbers, key=lambda pip: pip != after.outer):
                yield say.LEAVES_LACKED, {"seat": seat, "number": number}
    if rules.teams and after.end:
        lead = view.layout[0]
        if lead.seat is not None and lead.tile.is_double and lead.seat != after.seat:
            ours = rules.side(lead.seat) == rules.side(after.seat)
            if ours and after.outer == lead.outer:
                yield say.PARTNERS_NUMBER, {"seat": lead.seat, "number": lead.outer}
            if not ours and lead.outer not in after.numbers(after.seat) and lead.outer in tile:
                yield say.COVERS_LEAD, {"seat": lead.seat, "number": lead.outer}


def _own_hand(after: _After, others: list[_After]) -> Facts:
    view, tile, outer, seat = after.view, after.tile, after.outer, after.seat

    def leads(measure: Callable[[_After], int]) -> bool:
        values = [measure(other) for other in others]
        return min(values) < max(values) == measure(after)

    held = sum(outer in other for other in after.hand)
    unseen = sum(outer in other for other in view.unseen)
    if view.rules.scoring != "none" and leads(lambda play: -play.scoring_replies):
        yield say.FEW_SCORES if after.scoring_replies else say.NO_SCORES, {}
    if held and not unseen:
        yield say.CONTROLS, {"number": outer}
    if tile.is_double:
        yield say.DOUBLE_AGAIN if view.rules.layout == "trains" and held else say.DOUBLE, {}
    if after.end and after.end.owner is not None and after.end.owner != seat:
        yield say.USES_TRAIN, {"seat": after.end.owner}
    if after.end and after.end.owner == seat and held:
        yield say.BUILDS_TRAIN, {"number": outer}
    if held >= 2:
        yield say.LONG_SUIT, {"number": outer, "count": held}
    if view.rules.payout != "point" and leads(lambda play: view.rules.weight(play.tile)):
        yield say.HEAVIEST, {"pips": view.rules.weight(tile)}
    if leads(lambda play: play.follow_ups):
        yield say.STAYS_PLAYABLE, {}
    if leads(lambda play: -play.replies):
        yield say.FEW_REPLIES, {}
    if leads(lambda play: play.variety):
        yield say.KEEPS_VARIETY, {}
