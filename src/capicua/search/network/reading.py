"""Fills `Facts` from a view, as the kernel's `model/learned.py` does from its own record."""

from typing import Any, get_args

from capicua.core.actions import Action, Play
from capicua.core.doubles import is_forced
from capicua.core.ends import End, Ends, open_ends
from capicua.core.evidence import exclusions
from capicua.core.layouts import Laid, layout_of
from capicua.core.masks import mask_of, tiles_in
from capicua.core.moves import CHAINING
from capicua.core.scoring import count_terms, score_ends
from capicua.core.tiles import Hand
from capicua.core.trail import best_trail
from capicua.core.view import View
from capicua.search.network import facts
from capicua.search.network.encoding import describe_choice, describe_turn
from capicua.search.network.facts import ROWS, Facts
from capicua.search.network.games import rows_of, rule_facts

# Each of a network's inputs that is not zero, with its value.
Inputs = list[tuple[int, float]]

_SHOWN = ("opened", "reopened", "covered", "declined", "skipped_double")


class TurnReader:
    """The inputs of a turn, and those that each choice adds to them."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.rules, self.seat = view, view.rules, seat
        self.layout, self.next = layout_of(view.rules), (seat + 1) % view.rules.players
        self.facts = f = _zeroed_facts()
        self._set(**rule_facts(view.rules, view.number))
        self._read_table()
        self._read_seats()
        if f.has_trains:
            self._read_trains()
        describe_turn(f)
        self.turn_inputs = self._inputs(0)

    def choice_inputs(self, action: Action) -> Inputs:
        """Of a play, or of drawing by choice."""
        f, view = self.facts, self.view
        if isinstance(action, Play):
            self._read_play(action)
        else:
            f.kind, f.outer = facts.DRAW, view.open_ends[0].pip
            f.covers = f.fitting_suit[f.outer]
            f.next_open = f.own_open = self._suits(view.open_ends)
        describe_choice(f)
        return self._inputs(f.turn_inputs)

    def _inputs(self, first: int) -> Inputs:
        f = self.facts
        return [(f.index[at], f.value[at]) for at in range(first, f.inputs)]

    def _set(self, **values: Any) -> None:
        for name, value in values.items():
            if isinstance(value, list):
                getattr(self.facts, name)[: len(value)] = value
            else:
                setattr(self.facts, name, value)

    def _suits(self, ends: list[End]) -> int:
        """The suits that fit those ends. With matadors, none fits a blank."""
        suits = sum({1 << self.facts.fitting_suit[end.pip] for end in ends})
        return suits & -2 if self.rules.matadors else suits

    def _read_table(self) -> None:
        view, rules, lead = self.view, self.rules, self.view.opening.lead
        rivals = list(view.scores)
        self._set(
            hand=rows_of(view.hand),
            unseen=rows_of(view.unseen),
            own_size=len(view.hand),
            drawable=max(view.boneyard - rules.reserve, 0),
            leader=(lead.seat - self.seat) % rules.players,
            score=rivals.pop(rules.side(self.seat)),
            highest_rival=max(rivals),
            lowest_rival=min(rivals),
        )
        led = view.laid and not view.opening.layout
        if led and is_forced(rules, lead) and lead.rule == "highest-double":
            first = view.laid[0]
            self.facts.undealt_doubles = -2 << first.high if first.is_double else -1

    def _read_seats(self) -> None:
        f, fit, shown, slots = self.facts, self.rules.fit, self._shown(), exclusions(self.view)
        f.own_opened = shown["opened"][self.seat]
        for other in range(facts.OTHERS):
            seat = (self.seat + f.step[other]) % self.rules.players
            f.size[other] = len(slots[seat])
            for name, masks in shown.items():
                getattr(f, name)[other] = masks[seat]
            for number in range(self.rules.max_pip + 1):
                if suit := fit.mask_on(number) & ~fit.wild:
                    ruled_out = sum(not suit & ~mask for mask in slots[seat])
                    f.ruled_out[other * ROWS + f.fitting_suit[number]] = ruled_out

    def _shown(self) -> dict[str, list[int]]:
        """By seat, what its plays have suggested about its hand."""
        shown = {name: [0] * self.rules.players for name in _SHOWN}
        opened, reopened, covered, declined, skipped_double = shown.values()
        fitting_suit = self.facts.fitting_suit
        for seat, action, ends, _, _ in self.view.moves:
            if not isinstance(action, Play):
                continue
            _, inner, outer, *_ = Laid.of(self.rules, ends, action)
            if ends:
                covered[seat] |= (inner != outer) << inner
                offered = 1 << fitting_suit[ends[0].pip] | 1 << fitting_suit[ends[1].pip]
                offered = 0 if self.layout.has_centre else offered
                skipped_double[seat] |= offered if inner != outer else 0
                declined[seat] |= offered & ~(1 << inner | 1 << outer)
            reopened[seat] |= opened[seat] & 1 << fitting_suit[outer]
            opened[seat] |= 1 << fitting_suit[outer] | (not ends) << fitting_suit[inner]
        return shown

    def _read_trains(self) -> None:
        own = self.view.ends[self.seat]
        plan, numbers = best_trail(self.rules.fit, self.view.hand, own.pip), [own.pip]
        for tile in plan:
            numbers.append(self.rules.fit.by_number[numbers[-1]][tile][1])
        self._set(
            planned=rows_of(plan),
            plan_length=len(plan),
            plan_next=numbers[min(len(plan), 1)],
            plan_end=numbers[-1],
            own_marked=own.marked,
            next_marked=self.view.ends[self.next].marked,
        )

    def _read_play(self, play: Play) -> None:
        f, view, rules = self.facts, self.view, self.rules
        _, f.inner, f.outer, *_ = Laid.of(rules, view.ends, play)
        end = next((end for end in view.ends if end.letter == play.end), None)
        f.kind = facts.PLAY if end else facts.LEAD
        f.covers = f.fitting_suit[end.pip if end else f.inner]
        f.covers_double = bool(end and end.on_double)
        if end and f.has_trains:
            trains = {self.seat: facts.OWN_TRAIN, None: facts.MEXICAN_TRAIN}
            f.train = trains.get(end.owner, facts.OTHER_TRAIN)
        laid, chaining = (*view.laid, play.tile), view.phase in CHAINING
        ends = self.layout.after_play(rules, view.ends, laid, play, self.seat)
        f.own_open = self._suits(open_ends(ends, self.seat, own_only=chaining))
        ends = self.layout.after_turn(ends, laid)
        f.next_open = self._suits(open_ends(ends, self.next, own_only=chaining))
        if f.scores_ends:
            f.points, f.count = self._points(ends), sum(count_terms(ends))
            self._read_offers(ends, laid)

    def _read_offers(self, ends: Ends, laid: Hand) -> None:
        rules, offers, usable = self.rules, self.facts.offers, open_ends(ends, self.next)
        fitting = tiles_in(rules.tile_mask & ~mask_of(laid) & rules.fit.mask(usable))
        for reply in rules.fit.plays(usable, fitting):
            after = self.layout.after_play(rules, ends, (*laid, reply.tile), reply, self.next)
            tile = reply.tile.high << 4 | reply.tile.low
            offers[tile] = max(offers[tile], self._points(after))

    def _points(self, ends: Ends) -> int:
        return sum(award.points for award in score_ends(self.rules, ends, self.seat))


def _zeroed_facts() -> Facts:
    f = Facts()
    for name, kind in Facts.__annotations__.items():
        setattr(f, name, [0] * get_args(kind)[2] if get_args(kind) else kind())
    return f
