"""The table and the mover's hand as a play would leave them."""

from collections.abc import Iterable

from capicua.core.actions import PASS, Pass, Play
from capicua.core.ends import End, Ends, open_ends
from capicua.core.evidence import exclusions, lacked
from capicua.core.layouts import Laid, layout_of
from capicua.core.masks import BIT
from capicua.core.moves import CHAINING
from capicua.core.rules import Rules
from capicua.core.scoring import Award, Awards, credited, score_ends, wins_at_once
from capicua.core.settle import weigh
from capicua.core.tiles import Hand, Tile
from capicua.core.view import View
from capicua.i18n.matadors import taken_by
from capicua.search.explain import phrases as say


class AfterPlay:
    def __init__(self, view: View, play: Play) -> None:
        self.view, self.tile, self.rules = view, play.tile, view.rules
        rules, seat = view.rules, view.seat or 0
        self.seat, self.hand = seat, tuple(tile for tile in view.hand if tile != play.tile)
        self.laid, self.unseen = (*view.laid, play.tile), view.unseen
        self.end = next((end for end in view.ends if end.letter == play.end), None)
        self.outer = Laid.of(rules, view.ends, play).outer if self.end else play.tile.high
        layout = layout_of(rules)
        self.ends = layout.after_play(rules, view.ends, self.laid, play, seat)
        earns_a_play = layout.plays_again_after_double and play.tile.is_double
        self.plays_again = view.phase in CHAINING or earns_a_play
        if not self.plays_again:
            self.ends = layout.after_turn(self.ends, self.laid)
        seats = ((seat + step) % rules.players for step in range(1, rules.players))
        self.others = [other for other in seats if view.hand_sizes[other]]
        self.rivals = [other for other in self.others if rules.side(other) != rules.side(seat)]
        self.excluded = exclusions(view)
        self.drawable = max(view.boneyard - rules.reserve, 0)
        self.awards = _credit(view, seat, self.ends)
        self.points = sum(award.points for award in self.awards)
        self.wins = wins_at_once(rules, view.scores[rules.side(seat)] + self.points)

    def usable(self, seat: int) -> list[End]:
        """The ends on which that seat may play. A fact may speak of no other."""
        return open_ends(self.ends, seat)

    def numbers(self, seat: int) -> set[int]:
        return {end.pip for end in self.usable(seat)}

    def opens_for(self, seat: int) -> bool:
        """Whether that seat may play on the tile just laid."""
        return any(end.tip == self.tile for end in self.usable(seat))

    def left_alone(self, seat: int) -> set[int]:
        """The numbers of that seat's usable ends that the play did not touch."""
        before = {end.letter for end in self.view.ends if end != self.end}
        return {end.pip for end in self.usable(seat) if end.letter in before}

    def fitting(self, tiles: Iterable[Tile], numbers: Iterable[int]) -> int:
        """How many of `tiles` fit an end that shows one of `numbers`."""
        by_number = [self.rules.fit.by_number[number] for number in numbers]
        return sum(any(tile in fitting for fitting in by_number) for tile in tiles)

    def is_shut_out(self, seat: int) -> bool:
        return not self.rules.fit.mask(self.usable(seat)) & ~self.excluded[seat][-1]

    def may_hold(self, seat: int) -> list[Tile]:
        return [tile for tile in self.unseen if not self.excluded[seat][-1] & BIT[tile]]

    def best_score(self, seat: int, tile: Tile) -> int:
        """The most that the seat could gain by laying `tile` next."""
        rules, laid = self.rules, (*self.laid, tile)
        plays = rules.fit.plays(self.usable(seat), (tile,))
        left = (layout_of(rules).after_play(rules, self.ends, laid, play, seat) for play in plays)
        return max([0, *(sum(a.points for a in _credit(self.view, seat, ends)) for ends in left)])

    def stuck_on(self, not_held: int) -> frozenset[int]:
        """The numbers that a hand with none of those tiles can answer with a matador at best."""
        fit = self.rules.fit
        # A blank takes nothing else, so that says nothing of it.
        return fit.unplayable(not_held) | (fit.unplayable(not_held | fit.wild) - {0})

    def lack(self, seat: int, number: int) -> dict[str, object]:
        """How the seat last showed that it had no tile for that number."""
        shown = (
            move.action
            for move in reversed(self.view.moves)
            if move.seat == seat and number in self.stuck_on(lacked(self.rules, move))
        )
        # A round that starts from a position lists its passes, and has no moves for them.
        passed = isinstance(next(shown, PASS), Pass)
        lack: dict[str, object] = {"seat": seat, "number": number}
        if not self.rules.matadors:
            return lack | {"lack": say.PASSED if passed else say.DREW}
        if (needed := taken_by(self.rules, number)) is None:
            return lack | {"lack": say.NO_MATADOR}
        how = say.PASSED_NEEDING if passed else say.DREW_NEEDING
        return lack | {"lack": how, "needed": needed}

    def matadors(self, tiles: Iterable[Tile]) -> list[Tile]:
        return [tile for tile in tiles if BIT[tile] & self.rules.fit.wild]


def pip_count(rules: Rules, hand: Hand) -> int:
    return sum(weigh(rules, (hand,))[0])


def _credit(view: View, seat: int, ends: Ends) -> Awards:
    """What goes on the sheet for leaving `ends`, apart from anything for going out."""
    rules, side = view.rules, view.rules.side(seat)
    awards = score_ends(rules, ends, seat)
    partners = [other for other in range(rules.players) if rules.side(other) == side]
    held = sum(view.hand_sizes[each] for each in (partners if rules.both_out else [seat]))
    if held == 1 and rules.lands_exactly:
        # What going out pays is tested against the target as part of the same sum.
        earned = (*awards, Award(side, seat, "point", rules.out_point))
        if {"overshoot", "bounce"} & {a.reason for a in credited(rules, view.scores, earned)}:
            return ()
    return credited(rules, view.scores, awards)
