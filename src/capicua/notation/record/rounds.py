"""One round of a record. It gives out what the record proves, and never a tile that was guessed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import accumulate, chain
from typing import NamedTuple

from capicua.core.actions import Action, Draw
from capicua.core.doubles import BY_DOUBLE
from capicua.core.errors import PositionError, quoted
from capicua.core.hidden_tiles import NotedTiles
from capicua.core.laying import in_standard_order
from capicua.core.masks import BIT, mask_of, tiles_in
from capicua.core.moves import Move
from capicua.core.opening import Opening, before_yield
from capicua.core.position import Position
from capicua.core.proof import Proof
from capicua.core.round import Round, open_at, open_round
from capicua.core.round_setup import checked_seat
from capicua.core.scoring import Awards
from capicua.core.settle import Ending, Result
from capicua.core.shuffle import Deal
from capicua.core.start import started
from capicua.core.tiles import Hand
from capicua.core.view import View
from capicua.notation.text.lines import RecordError

NO_TIES = range(1)


class NotedDeal(NamedTuple):
    """As much of a deal as was written down."""

    hands: tuple[NotedTiles, ...]
    rest: NotedTiles
    lot: int | None
    left: tuple[NotedTiles, ...]
    """What each seat showed at the end."""

    @classmethod
    def of(cls, deal: Deal) -> "NotedDeal":
        return cls(deal.hands, deal.rest, deal.lot, ((),) * len(deal.hands))


def slot_owners(
    deal: NotedDeal | Deal, opening: Opening, moves: Sequence[Move]
) -> list[tuple[int, int] | None]:
    """For each slot of the deal: the seat that came to hold it, and after how many moves.

    A tile that was turned up counts as seat 0's. Like a centre, it is on the table from the start.
    """
    held = [(seat, 0) for seat, hand in enumerate(deal.hands) for _ in hand]
    slots = len(held) + len(deal.rest)
    held += [(at % len(deal.hands), 0) for at in range(opening.taken)]
    held += [(move.seat, at) for at, move in enumerate(moves, 1) if isinstance(move.action, Draw)]
    return [*held, *[None] * (slots - len(held))]


class Reconstruction(NamedTuple):
    """The round played on one deal that agrees with the record. Its unknown tiles are guesses."""

    first: Round
    last: Round
    candidates: tuple[int, ...]
    """For each slot of the deal, the tiles that it holds in any deal that agrees."""
    has_leader: bool = True
    """Whether the record tells who leads."""

    def may_hold(self, state: Round, seats: Iterable[int]) -> int:
        """The tiles that may be in those hands."""
        mask, wanted = 0, set(seats)
        held = slot_owners(state.dealt, state.opening, state.moves)
        for owner, tiles in zip(held, self.candidates, strict=True):
            mask |= tiles if owner and owner[0] in wanted else 0
        return mask & ~mask_of(state.laid)

    def knows(self, state: Round, *seats: int) -> bool:
        """Whether the record tells which tiles those hands hold between them."""
        count = sum(len(state.hands[seat]) for seat in seats)
        return self.may_hold(state, seats).bit_count() == count


def as_written(position: Position) -> Position:
    """Without its scores, if they are those that a record starts from anyway."""
    return position if position.number > 1 or any(position.scores) else replace(position, scores=())


def _is_dealt(round_: Round) -> bool:
    """Whether it starts as the rules start a round, and not from a position that was set up."""
    rules, deal, opening = round_.rules, round_.dealt, round_.opening
    return (
        not opening.midway
        and {*map(len, deal.hands)} == {rules.hand_size}
        and len(deal.rest) == rules.undealt
        and opening == started(rules, deal, opening._replace(layout=(), taken=0))
        and _leads_by_rule(round_)
    )


def _leads_by_rule(round_: Round) -> bool:
    """Where the deal alone decides the lead, whether it did. `Round.setup` can name any leader."""
    rules, lead = round_.rules, round_.opening.lead
    rule = rules.lead if round_.number == 1 else rules.later_leads
    if rules.centre_from != "set-aside" or rule == "winner-double":
        return True
    if rule == "lot":
        return lead.seat == round_.dealt.lot
    return rule not in BY_DOUBLE or (lead.by_double and lead.rule == rule)


@dataclass(frozen=True, kw_only=True)
class RecordedRound:
    """A round as far as the record tells it. `at` counts actions: 0 is the deal, `None` the end."""

    number: int
    deal: NotedDeal = field(repr=False)
    actions: tuple[tuple[int, Action], ...] = field(repr=False)
    """Each with the seat that took it."""
    ending: Ending | None
    """`None` if the record breaks off."""
    awards: Awards = field(repr=False)
    """Those that are certain."""
    points: tuple[int, ...] | None
    """By side; `None` if they depend on tiles that are not known."""
    scores: tuple[int, ...] | None
    """The match score where the round ends or breaks off; `None` if the record does not tell."""
    commitment: str | None = field(default=None, repr=False)
    proof: Proof | None = field(default=None, repr=False)
    proof_error: RecordError | None = field(default=None, repr=False, compare=False)
    """Why the proof does not prove this deal."""
    assumed_sizes: tuple[int, ...] = field(default=(), repr=False, compare=False)
    """The seats of a position whose hand's size was neither written nor certain."""
    _ties: range = field(default=NO_TIES, repr=False)
    """How many ties may have been carried to it: one number, if the record tells."""
    _start: Position | None = field(default=None, repr=False)
    """As written: with no scores, unless the round gives its own."""
    _reconstruction: Reconstruction = field(repr=False, compare=False)

    @classmethod
    def of(cls, played: Round) -> "RecordedRound":
        rules, deal, opening = played.rules, played.dealt, played.opening
        tiles = [tile for tiles in (*deal.hands, deal.rest) for tile in tiles]
        start, noted, candidates = None, NotedDeal.of(deal), [BIT[tile] for tile in tiles]
        if not _is_dealt(played):
            start = Position.of(open_at(rules, deal, opening)).check()
            start = replace(start, layout=in_standard_order(rules, start.layout))
            first = start.open(0)
            played = reduce(Round.apply, (move.action for move in played.moves), first)
            unknown = first.dealt.rest[len(start.boneyard) :]
            rest = start.boneyard + (None,) * len(unknown)
            noted = noted._replace(hands=start.hands, rest=rest, lot=None)
            candidates = [BIT[tile] for tile in chain(*start.hands, start.boneyard) if tile]
            candidates += [mask_of(unknown)] * len(unknown)
        else:
            lead = before_yield(opening, played.moves).lead
            first = open_round(rules, deal, played.number, opening.scores, lead, opening.ties)
        result = played.result
        return cls(
            number=played.number,
            deal=noted,
            actions=tuple((move.seat, move.action) for move in played.moves),
            ending=result.ending if result else None,
            awards=result.awards if result else tuple(a for m in played.moves for a in m.awards),
            points=played.points,
            scores=played.scores,
            _ties=range(opening.ties, opening.ties + 1),
            _start=start and as_written(start),
            _reconstruction=Reconstruction(first, played, tuple(candidates)),
        )

    def proved_by(self, proof: Proof | None) -> "RecordedRound":
        """With the proof from which it was dealt. The proof is not checked."""
        return replace(self, proof=proof, commitment=proof.commitment if proof else None)

    @property
    def start(self) -> Position | None:
        """The position that the round starts from; `None` if it starts from its deal."""
        scores = self._reconstruction.first.opening.scores
        return self._start and replace(self._start, scores=scores)

    @property
    def gives_score(self) -> bool:
        """Whether it starts from a position that has a score of its own."""
        return bool(self._start and self._start.scores)

    @property
    def verified(self) -> bool | None:
        """Whether the deal follows from its proof; `None` if it has none."""
        return None if self.proof is None and self.proof_error is None else self.proof_error is None

    @property
    def ended_by(self) -> int | None:
        """The seat that went out or reached the target."""
        result = self._reconstruction.last.result
        return result.seat if result and not result.blocked else None

    @cached_property
    def complete(self) -> bool:
        """Whether every hand and every draw is known."""
        first, last, candidates, has_leader = self._reconstruction
        seats = range(first.rules.players)
        taken = first.opening.taken + len(first.boneyard) - len(last.boneyard)
        draws = candidates[sum(map(len, first.dealt.hands)) :][:taken]
        return (
            has_leader
            and all(self._reconstruction.knows(first, seat) for seat in seats)
            and all(tiles.bit_count() == 1 for tiles in draws)
        )

    @cached_property
    def result(self) -> Result | None:
        """How the round was settled, if it was and every hand left is known."""
        last = self._reconstruction.last
        if last.result is None or not all(map(self.knows, range(last.rules.players))):
            return None
        hands = tuple(self._in_order(seat, hand) for seat, hand in enumerate(last.hands))
        return replace(last.result, hands=hands, awards=self.awards)

    def knows(self, seat: int, at: int | None = None) -> bool:
        """Whether the record tells the whole of that seat's hand at that point."""
        state = self._state(at)
        return self._reconstruction.knows(state, checked_seat(state.rules, seat))

    def hands(self, at: int | None = None) -> tuple[NotedTiles, ...]:
        """Every hand, with `None` for each tile that is not known."""
        state, reconstruction = self._state(at), self._reconstruction
        held = slot_owners(state.dealt, state.opening, state.moves)
        hands = []
        for seat, hand in enumerate(state.hands):
            elsewhere = 0
            for owner, tiles in zip(held, reconstruction.candidates, strict=True):
                elsewhere |= 0 if owner and owner[0] == seat else tiles
            sure = self._in_order(seat, tuple(t for t in hand if not BIT[t] & elsewhere))
            hands.append(sure + (None,) * (len(hand) - len(sure)))
        return tuple(hands)

    def view(self, seat: int | None, at: int | None = None) -> View:
        """What `seat`, or with `None` a spectator, could see. It needs that seat's hand alone."""
        state = self._state(at)
        if seat is not None and not self.knows(seat, at):
            raise PositionError("the record does not tell the hand of seat {seat}", seat=seat)
        if seat is not None:
            hands = list(state.hands)
            hands[seat] = self._in_order(seat, hands[seat])
            state = replace(state, hands=tuple(hands))
        view = state.view(seat)
        if not {BIT[tile] for tile in view.drawn} <= set(self._reconstruction.candidates):
            view = replace(view, drawn=())
        if not self._reconstruction.has_leader:
            return replace(view, turn=None, actions=())
        if len(state.moves) < len(self.actions) or self.complete:
            return view
        return self._without_guesses(view)

    def position(self, at: int | None = None) -> Round:
        """The whole state of a `complete` round. Undrawn tiles not noted are in any order."""
        if not self.complete:
            raise PositionError("the record does not tell every hand of round {n}", n=self.number)
        return self._state(at)

    def _without_guesses(self, view: View) -> View:
        """The last view, less any points that only the guessed tiles earned."""
        rules, moves = view.rules, view.moves
        if moves and view.result is None and self.points is None:
            moves = (*moves[:-1], moves[-1]._replace(awards=()))
        points = self.points or tuple(
            sum(award.points for award in self.awards if award.side == side)
            for side in range(rules.sides)
        )
        scores = self.scores or tuple(map(sum, zip(view.opening.scores, points, strict=True)))
        return replace(view, moves=moves, points=points, scores=scores, result=self.result)

    def _in_order(self, seat: int, hand: Hand) -> Hand:
        """As noted, then the tiles that were worked out: their places in the hand are unknown."""
        noted = mask_of([*self.deal.hands[seat], *self.deal.rest])
        return (*(tile for tile in hand if BIT[tile] & noted), *tiles_in(mask_of(hand) & ~noted))

    def _state(self, at: int | None) -> Round:
        if at is None or at == len(self.actions):
            return self._reconstruction.last
        if type(at) is not int or not 0 <= at <= len(self.actions):
            raise PositionError(
                "round {number} has {count} actions, not {at}",
                number=self.number,
                count=len(self.actions),
                at=quoted(at),
            )
        return self._states[at]

    @cached_property
    def _states(self) -> tuple[Round, ...]:
        actions = (action for _, action in self.actions)
        return tuple(accumulate(actions, Round.apply, initial=self._reconstruction.first))
