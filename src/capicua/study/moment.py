"""A study after some of its moves: what is known there, and what the player on turn might do."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from random import Random

from capicua.core.actions import DRAW, PASS, Action, Play
from capicua.core.errors import CapicuaError, PositionError
from capicua.core.position import Position
from capicua.core.round import Round
from capicua.core.tiles import Hand
from capicua.notation import RecordedRound
from capicua.notation.positions import position_record, possible_tiles
from capicua.notation.unseen.random_deal import random_deal
from capicua.study.lines import Line, Step
from capicua.table.deals import StartPosition


class Moment:
    """Only the moves so far count as evidence, and no tile is given out that was guessed."""

    def __init__(self, start: Position, names: Sequence[str], path: Line) -> None:
        """Refuses a position or a move that cannot be, and says why."""
        self.start, self.names, self.path = start, names, path
        self.record = position_record(start, names, path)
        [round_] = self.record.rounds
        assert isinstance(round_, RecordedRound)
        self.round = round_
        self.view = round_.view(None)
        self.hands = round_.hands()

    @classmethod
    def furthest(
        cls, start: Position, names: Sequence[str], path: Line
    ) -> tuple["Moment", CapicuaError | None]:
        """After as many of the moves as can be made, and why the next cannot."""

        def refusal(count: int) -> CapicuaError | None:
            try:
                cls(start, names, path[:count])
            except CapicuaError as error:
                return error
            return None

        try:
            return cls(start, names, path), None
        except CapicuaError:
            good = bisect_left(range(1, len(path)), True, key=lambda count: bool(refusal(count)))
            return cls(start, names, path[:good]), refusal(good + 1)

    def check_in_play(self) -> None:
        if self.view.turn is None:
            raise PositionError("the round is over")

    def knows(self, seat: int) -> bool:
        return None not in self.hands[seat]

    def known(self, seat: int) -> Hand:
        return tuple(filter(None, self.hands[seat]))

    @property
    def viewer(self) -> int | None:
        """The player on turn if that hand is known, else the latest to move whose hand is."""
        seats = [self.view.turn, *(step.seat for step in reversed(self.path))]
        seats += range(len(self.hands))
        return next((s for s in seats if s is not None and self.hands[s] and self.knows(s)), None)

    @cached_property
    def unplaced(self) -> Hand:
        """The tiles that are neither on the table nor known to be in a hand."""
        placed = {tile for hand in self.hands for tile in hand}
        return tuple(tile for tile in self.view.unseen if tile not in placed)

    def may_hold(self, seat: int) -> Hand:
        """The tiles that the seat is known to hold, and those that nothing rules out."""
        possible = possible_tiles(self.round, seat)
        return (*self.known(seat), *(tile for tile in reversed(self.unplaced) if tile in possible))

    @cached_property
    def choices(self) -> tuple[Action, ...]:
        """Every action that some hand, agreeing with what is known, would allow."""
        turn = self.view.turn
        if turn is None:
            return ()
        if self.knows(turn):
            return self.round.view(turn).legal_actions()
        state = self.filled(Random(0)).replay(self.view.rules)
        most = _actions_with(state, self.may_hold(turn))
        words = (each for each in _actions_with(state, self.known(turn)) if each not in most)
        stuck = [word for word in words if word in (DRAW, PASS) and self._allows(turn, str(word))]
        return (*stuck, *sorted(most, key=lambda action: isinstance(action, Play)))

    def filled(self, rng: Random) -> StartPosition:
        """The round so far, with the unknown tiles dealt at random as the moves allow."""
        actions = tuple(str(action) for _, action in self.round.actions)
        return StartPosition(
            self.round.view(None, 0).opening, random_deal(self.round, rng), actions
        )

    def _allows(self, seat: int, text: str) -> bool:
        try:
            Moment(self.start, self.names, (*self.path, Step(seat, text)))
        except CapicuaError:
            return False
        return True


def _actions_with(state: Round, hand: Hand) -> tuple[Action, ...]:
    hands = tuple(hand if seat == state.turn else held for seat, held in enumerate(state.hands))
    return replace(state, hands=hands).legal_actions()
