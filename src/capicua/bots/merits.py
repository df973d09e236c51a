"""The merits of a play, as named numbers. A level decides how much each one matters."""

from collections import defaultdict
from functools import cache, partial

from capicua.bots.hidden_hands import HiddenHands
from capicua.core.actions import Play
from capicua.core.ends import End, Ends, open_ends
from capicua.core.evidence import not_held
from capicua.core.layouts import layout_of
from capicua.core.masks import BIT, SUITS, mask_of, tiles_in
from capicua.core.scoring import Award, credited, score_ends, wins_at_once
from capicua.core.settle import weigh_hand
from capicua.core.tiles import Hand, Tile
from capicua.core.trail import best_trail
from capicua.core.view import View

Merits = dict[str, float]

# Points that would win a rival the match count this many times over.
MATCH_POINT = 4


class MeritScorer:
    """Works out the merits of each play of one turn."""

    def __init__(self, view: View, seat: int, *, counts: bool) -> None:
        self.view, self.rules, self.seat = view, view.rules, seat
        self.fit, self.layout = view.rules.fit, layout_of(view.rules)
        self.hand_weight = self._weight(view.hand)
        self.hidden = HiddenHands(view, seat, counts=counts)
        players = view.rules.players
        others = [(seat + step) % players for step in range(1, players)]
        others = [other for other in others if view.hand_sizes[other]]
        side = view.rules.side
        self.rivals = [other for other in others if side(other) != side(seat)]
        self.partners = [other for other in others if side(other) == side(seat)]
        self.not_held = not_held(view) if self.partners else []
        own = [end.pip for end in view.ends if end.owner == seat and not end.dead]
        # A tile that fits several trains leaves the same hand each time.
        self.best_trail = cache(partial(best_trail, self.fit))
        self.trail = self.best_trail(view.hand, own[0]) if own else ()

    def ends_after(self, play: Play) -> Ends:
        laid = (*self.view.laid, play.tile)
        return self.layout.after_play(self.rules, self.view.ends, laid, play, self.seat)

    def merits(self, play: Play) -> Merits:
        tile, laid = play.tile, (*self.view.laid, play.tile)
        hand = tuple(held for held in self.view.hand if held != tile)
        end = next((end for end in self.view.ends if end.letter == play.end), None)
        ends = self.ends_after(play)
        points = self._points(ends, self.seat)
        if not hand and not (self.rules.both_out and self.partners):
            going_out = self.rules.payout == "point"
            return {"finishes": 1, "points": self._points(ends, self.seat, going_out=going_out)}
        if self._wins(self.seat, points):
            return {"finishes": 1, "points": points}
        merits = self._own_hand(tile, hand, ends)
        if self.layout.has_trains and end:
            merits |= self._train(tile, hand, end, ends)
        if self.rules.matadors:
            merits |= self._matadors(tile, hand, ends)
        ends = self.layout.after_turn(ends, laid)
        merits |= self._other_hands(hand, ends)
        merits["points"] = points
        if self.rules.scoring != "none" and hand and self.rivals:
            merits["rival_points"] = self._rival_points(ends, laid)
        return merits

    def _wins(self, seat: int, points: int) -> bool:
        return wins_at_once(self.rules, self.view.scores[self.rules.side(seat)] + points)

    def _weight(self, hand: Hand) -> int:
        return sum(weigh_hand(self.rules, hand))

    def _own_hand(self, tile: Tile, hand: Hand, ends: Ends) -> Merits:
        """Shed what is heavy or awkward, and keep the rest playable."""
        held, showing = mask_of(hand), _numbers(ends, self.seat)
        follow_ups = held & self.fit.mask(open_ends(ends, self.seat))
        return {
            "weight": self.hand_weight - self._weight(hand),
            "double": tile.is_double,
            "variety": len({pip for tile in hand for pip in tile}),
            "lone_doubles": sum(t.is_double and held & SUITS[t.high] == BIT[t] for t in hand),
            "can_follow": bool(follow_ups),
            "ends_held": sum(bool(held & self.fit.mask_on(pip)) for pip in showing),
            "follow_ups": follow_ups.bit_count(),
        }

    def _other_hands(self, hand: Hand, ends: Ends) -> Merits:
        """Leave ends that rivals lack and a partner holds, and keep the last tiles of a suit."""
        hidden, held = self.hidden, mask_of(hand)
        showing = _numbers(ends, self.seat)
        bits = sum(1 << pip for pip in showing)
        mine = [(held & self.fit.mask_on(pip)).bit_count() for pip in showing]
        theirs = [(hidden.unseen & self.fit.mask_on(pip)).bit_count() for pip in showing]
        others = self.rivals + self.partners
        stuck = {
            seat: hidden.chance_of_none(seat, self.fit.mask(open_ends(ends, seat)))
            for seat in others
        }
        merits: Merits = defaultdict(float)
        merits["suit_share"] = sum(m / (m + t) for m, t in zip(mine, theirs, strict=True) if m)
        merits["control"] = sum(bool(m and not t) for m, t in zip(mine, theirs, strict=True))
        for rival in self.rivals[:1]:
            merits["blocks"] = stuck[rival]
            merits["blocks_last"] = stuck[rival] / self.view.hand_sizes[rival]
            merits["blocks_and_follows"] = stuck[rival] * any(mine)
        for rival in self.rivals[1:]:
            merits["blocks_later"] += stuck[rival]
        for rival in self.rivals:
            merits["rival_suit"] += (bits & hidden.shown[rival]).bit_count()
        for partner in self.partners:
            merits["partner_passed"] = len(showing & self.fit.unplayable(self.not_held[partner]))
            merits["partner_suit"] = (bits & hidden.shown[partner]).bit_count()
        if hand and self.rivals and not any(mine) and not self.rules.has_centre:
            merits["block_gain"] = min(stuck.values()) * self._block_margin(hand)
        return merits

    def _block_margin(self, hand: Hand) -> float:
        """The pips by which this side would be lighter if the round were blocked now."""
        ours = self._weight(hand) + sum(map(self.hidden.weight, self.partners))
        theirs = list(map(self.hidden.weight, self.rivals))
        return (sum(theirs) if self.rules.teams else min(theirs)) - ours

    def _train(self, tile: Tile, hand: Hand, end: End, ends: Ends) -> Merits:
        """Keep the planned run whole, and spend the tiles outside it on other trains."""
        own = ends[self.seat]
        trail = self.trail
        if end.owner == self.seat or tile in trail:
            trail = () if own.dead else self.best_trail(hand, own.pip)
        loose = [held for held in hand if held not in trail]
        return {
            "loose_tiles": len(loose),
            "loose_pips": sum(map(self.rules.weight, loose)),
            "trail_ends": not trail,
            "at_home": end.owner == self.seat,
            "marked": own.marked,
            "bare_double": tile.is_double and not mask_of(hand) & self.fit.mask_on(tile.high),
        }

    def _matadors(self, tile: Tile, hand: Hand, ends: Ends) -> Merits:
        """Keep a matador for when nothing else fits, and leave a blank only while holding one."""
        held, wild = mask_of(hand), self.fit.wild
        blanks = sum(end.pip == 0 for end in ends)
        return {
            "spends_matador": bool(BIT[tile] & wild),
            "keeps_matador": bool(held & wild),
            "needs_matador": not held & self.fit.mask(ends) & ~wild,
            "blanks_with_matador": blanks * bool(held & wild),
            "blanks_without": blanks * (not held & wild),
        }

    def _points(self, ends: Ends, seat: int, *, going_out: bool = False) -> int:
        rules = self.rules
        awards = score_ends(rules, ends, seat)
        if going_out:
            awards += (Award(rules.side(seat), seat, "point", rules.out_point),)
        return sum(award.points for award in credited(rules, self.view.scores, awards))

    def _rival_points(self, ends: Ends, laid: Hand) -> float:
        """The points that the next rival can expect to score on these ends."""
        rival = self.rivals[0]
        scoring: dict[int, int] = defaultdict(int)
        usable = open_ends(ends, rival)
        for reply in self.fit.plays(usable, tiles_in(self.hidden.unseen & self.fit.mask(usable))):
            after = self.layout.after_play(self.rules, ends, (*laid, reply.tile), reply, rival)
            points = self._points(after, rival)
            if self._wins(rival, points):
                points *= MATCH_POINT
            scoring[points] |= BIT[reply.tile]
        expected, better, none_better = 0.0, 0, 1.0
        for points in sorted(scoring, reverse=True):
            better |= scoring[points]
            none_as_good = self.hidden.chance_of_none(rival, better)
            expected += points * (none_better - none_as_good)
            none_better = none_as_good
        return expected


def _numbers(ends: Ends, seat: int) -> frozenset[int]:
    return frozenset(end.pip for end in open_ends(ends, seat))
