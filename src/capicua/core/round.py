"""One round, from the deal to the count: the state machine behind every game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from capicua.core import legal, scoring, settle
from capicua.core.actions import Action, Claim, Draw, Muggins, Pass, Play, Stop
from capicua.core.displayed import Displayed
from capicua.core.doubles import Lead
from capicua.core.ends import Ends, open_ends
from capicua.core.errors import IllegalActionError
from capicua.core.laying import opening_ends
from capicua.core.layouts import LAYOUTS
from capicua.core.moves import CHAINING, Move, Phase
from capicua.core.opening import Opening, lead_by
from capicua.core.round_setup import Tiles, checked_seat, read_position
from capicua.core.rules import Rules, checked_rules, partner
from capicua.core.scoring import Award, Awards, Reason
from capicua.core.settle import Ending
from capicua.core.shuffle import Deal, SeededDealer, seed_text
from capicua.core.start import at_start, started
from capicua.core.state import RoundState
from capicua.core.tiles import Hand, Tile
from capicua.core.view import View


@dataclass(frozen=True)
class Round(RoundState, Displayed):
    """A round with every tile known. Hand a player `view(seat)`, never this."""

    @classmethod
    def deal(cls, rules: Rules, seed: int | str | None = None) -> "Round":
        """A shuffled first round, before the lead."""
        return first_round(rules, SeededDealer(seed_text(seed))(checked_rules(rules), 1))

    @classmethod
    def setup(
        cls,
        rules: Rules,
        hands: Iterable[Tiles],
        *,
        boneyard: Tiles = "",
        line: str = "",
        turn: int | None = None,
        scores: Sequence[int] | None = None,
        number: int = 1,
    ) -> "Round":
        """A chosen position. Tiles that are not named sleep face down."""
        deal, opening = read_position(
            checked_rules(rules),
            hands,
            boneyard=boneyard,
            line=line,
            turn=turn,
            scores=scores,
            number=number,
        )
        return open_at(rules, deal, opening)

    def legal_actions(self) -> tuple[Action, ...]:
        return () if self.turn is None else legal.legal_actions(self, self.turn)

    def apply(self, action: Action | Tile | str) -> "Round":
        """The round after the player on turn takes `action`."""
        seat = self.turn
        if seat is None:
            raise IllegalActionError("the round is over")
        action = legal.checked(self, seat, action)
        if isinstance(action, Play):
            return self._play(seat, action)
        if isinstance(action, Pass):
            return self._pass(seat, action)
        match action:
            case Draw():
                return self._draw(seat, action)
            case Stop() if self.phase is Phase.CHAIN:
                return self._after(seat, action)._end_chain(seat)
            case Stop():
                turn = self._next(seat)
                phase = Phase.CALL if turn == self._next_rival(seat) else Phase.PLAY
                return self._after(seat, action, turn=turn, phase=phase)
            case Claim():
                awards = scoring.judge_claim(self.rules, self.ends, seat, self._next_rival(seat))
                return self._after(seat, action, awards, turn=self._next(seat))
            case Muggins():
                awards = scoring.judge_muggins(self.rules, self.ends, seat, self.last_player or 0)
                return self._after(seat, action, awards)
            case _:
                opening = self.opening._replace(lead=Lead(partner(seat)))
                return self._after(seat, action, turn=partner(seat))._with(opening=opening)

    def view(self, seat: int | None) -> View:
        """What `seat` may know; with `None`, what a spectator may."""
        if seat is not None:
            seat = checked_seat(self.rules, seat)
        draws = [move.seat for move in self.moves if isinstance(move.action, Draw)]
        undealt = self.dealt.rest[self.opening.taken :]
        return View(
            rules=self.rules,
            opening=self.opening,
            seat=seat,
            turn=self.turn,
            phase=self.phase,
            hand=() if seat is None else self.hands[seat],
            drawn=tuple(t for t, by in zip(undealt, draws, strict=False) if by == seat),
            hand_sizes=tuple(map(len, self.hands)),
            boneyard=len(self.boneyard),
            laid=self.laid,
            ends=self.ends,
            moves=self.moves,
            passes=self.passes,
            points=self.points,
            scores=self.scores,
            result=self.result,
            actions=self.legal_actions() if seat == self.turn else (),
        )

    @cached_property
    def _spectators_view(self) -> View:
        """Only for a finished round: the next state copies `__dict__`, with this cache in it."""
        return self.view(None)

    def _play(self, seat: int, play: Play) -> "Round":
        rules, layout, tile = self.rules, LAYOUTS[self.rules.layout], play.tile
        hand = [*self.hands[seat]]
        hand.remove(tile)
        hands = _with_hand(self.hands, seat, tuple(hand))
        laid = (*self.laid, tile)
        ends = layout.after_play(rules, self.ends, laid, play, seat)

        if self.phase in CHAINING:
            after = self._after(seat, play, hands=hands, laid=laid, ends=ends, phase=Phase.CHAIN)
            return after if hand else after._end_chain(seat)
        if not hand and not (rules.both_out and hands[partner(seat)]):
            bonuses = settle.going_out_bonuses(rules, self.number, self.ends, tile, seat)
            earned = scoring.score_ends(rules, ends, seat) + bonuses
            after = self._after(seat, play, hands=hands, laid=laid, ends=ends)
            return after._settle("out", seat, earned, settle.finish_of(rules, self.ends, tile))
        if rules.claims:
            return self._after(seat, play, hands=hands, laid=laid, ends=ends, phase=Phase.CLAIM)
        if layout.plays_again_after_double and tile.is_double:
            return self._after(seat, play, hands=hands, laid=laid, ends=ends)
        ends = layout.after_turn(ends, laid)
        awards = () if rules.scoring == "none" else scoring.score_ends(rules, ends, seat)
        turn = self._next(seat)
        return self._after(seat, play, awards, hands=hands, laid=laid, ends=ends, turn=turn)

    def _draw(self, seat: int, draw: Draw) -> "Round":
        hands = _with_hand(self.hands, seat, (*self.hands[seat], self.boneyard[0]))
        after = self._after(seat, draw, hands=hands, phase=Phase.DRAWN, passes=self.passes)
        return after._with(boneyard=self.boneyard[1:])

    def _pass(self, seat: int, action: Pass) -> "Round":
        rules, layout, turn = self.rules, LAYOUTS[self.rules.layout], self._next(seat)
        ends = layout.after_pass(self.ends, seat)
        if self.phase in CHAINING:
            return self._after(seat, action, ends=ends)._end_chain(seat)
        ends = layout.after_turn(ends, self.laid)
        # A new marker may give someone a play, so the count towards a block starts again.
        passes = self.passes + 1 if ends == self.ends else 0
        holding = len(self.hands) - self.hands.count(())
        awards = self._pase_corrido(turn) if rules.pase_corrido and passes == holding - 1 else ()
        if rules.opening_pass:
            awards += self._opening_pass()
        after = self._after(seat, action, awards, ends=ends, turn=turn, passes=passes)
        return after._settle("blocked") if passes >= holding and not self.drawable else after

    def _pase_corrido(self, seat: int) -> Awards:
        """The bonus if everyone else has passed on a tile of `seat`, who can play again."""
        plays = self.rules.fit.plays(open_ends(self.ends, seat), self.hands[seat])
        if self.last_player == seat and plays:
            return (Award(self.rules.side(seat), seat, "pase-corrido", self.rules.pase_corrido),)
        return ()

    def _opening_pass(self) -> Awards:
        """The bonus if the pass now made is the second player's, on the lead."""
        leader, rules = self.opening.lead.seat, self.rules
        if self.laid[1:] or self.passes or self.last_player != leader:
            return ()
        points = rules.opening_pass * (1 if self.laid[0].is_double else 2)
        return (Award(rules.side(leader), leader, "opening-pass", points),)

    def _end_chain(self, seat: int) -> "Round":
        """Everyone takes a first turn, even after someone has gone out in theirs."""
        players, leader = self.rules.players, self.opening.lead.seat
        turn = (seat + 1) % players
        ends = tuple(end._replace(due=False) for end in self.ends)
        if turn != leader:
            return self._with(ends=ends, turn=turn, phase=Phase.CHAIN_START)
        if out := [s % players for s in range(turn, turn + players) if not self.hands[s % players]]:
            return self._settle("out", out[0])
        ends = LAYOUTS[self.rules.layout].after_turn(ends, self.laid)
        return self._with(ends=ends, turn=turn, phase=Phase.PLAY)

    def _next(self, seat: int) -> int:
        """The next seat that still holds tiles."""
        hands = self.hands
        seat = (seat + 1) % len(hands)
        return seat if hands[seat] else self._next(seat)

    def _next_rival(self, seat: int) -> int:
        rival = self._next(seat)
        return rival if self.rules.side(rival) != self.rules.side(seat) else self._next(rival)

    def _after(
        self,
        seat: int,
        action: Action,
        awards: Awards = (),
        *,
        hands: tuple[Hand, ...] = (),
        laid: tuple[Tile, ...] = (),
        ends: Ends = (),
        turn: int | None = None,
        phase: Phase = Phase.PLAY,
        passes: int = 0,
    ) -> "Round":
        """The round with the given fields changed, the move recorded and its awards added."""
        state = self.__dict__.copy()
        if awards:
            awards = scoring.credited(self.rules, self.scores, awards)
            state["points"] = scoring.add_up(self.points, awards)
        if hands:
            state["hands"] = hands
        if laid:
            state["laid"] = laid
        if ends:
            state["ends"] = ends
        if turn is not None:
            state["turn"] = turn
        # Twice as fast as `Move(...)`, whose constructor is written in Python.
        state["moves"] += (tuple.__new__(Move, (seat, action, self.ends, self.phase, awards)),)
        state["phase"], state["passes"] = phase, passes
        after = _round_of(state)
        if awards and scoring.wins_at_once(self.rules, after.scores[awards[0].side]):
            return after._settle("target", awards[0].seat)
        return after

    def _with(self, **changes: object) -> "Round":
        return _round_of(self.__dict__ | changes)

    def _settle(
        self, ending: Ending, seat: int | None = None, earned: Awards = (), finish: Reason = "point"
    ) -> "Round":
        """Turn the hands over. `earned` is what the last tile won, besides the round."""
        result = settle.round_result(
            self.rules,
            ending,
            seat,
            settle.weigh(self.rules, self.hands),
            leader=self.opening.lead.seat,
            scores=self.scores,
            in_play=tuple(award for move in self.moves for award in move.awards),
            earned=earned,
            hands=self.hands,
            finish=finish,
            ties=self.opening.ties,
            last=self.last_player,
        )
        return self._with(points=result.points, turn=None, result=result)


def first_round(rules: Rules, deal: Deal) -> Round:
    return open_round(rules, deal, 1, (0,) * rules.sides, lead_by(rules.lead, rules, 1, deal))


def open_round(
    rules: Rules, deal: Deal, number: int, scores: tuple[int, ...], lead: Lead, ties: int = 0
) -> Round:
    return open_at(rules, deal, started(rules, deal, Opening(number, scores, lead, ties=ties)))


def open_at(rules: Rules, deal: Deal, opening: Opening) -> Round:
    """The round before its first action. Nothing is checked."""
    hands, rest, _ = at_start(deal, opening)
    state = dict(
        rules=rules,
        opening=opening,
        dealt=deal,
        hands=hands,
        boneyard=() if rules.draw == "none" else rest,
        laid=tuple(laid.tile for laid in opening.layout),
        ends=opening_ends(rules, opening),
        moves=(),
        points=(0,) * rules.sides,
        turn=opening.lead.seat,
        phase=Phase.CHAIN_START if rules.chain else Phase.PLAY,
        passes=0,
        result=None,
    )
    if midway := opening.midway:
        state.update(turn=midway.turn, phase=midway.phase, passes=midway.passes)
        if midway.asleep:
            state["boneyard"] = rest[: -midway.asleep]
    return _round_of(state)


def with_hidden(view: View, dealt: Deal, hands: tuple[Hand, ...], boneyard: Hand) -> Round:
    """The round that `view` is of, if those are its tiles. Nothing is checked."""
    hidden = dict(dealt=dealt, hands=hands, boneyard=boneyard)
    names = Round.__dataclass_fields__
    return _round_of(
        {name: hidden[name] if name in hidden else getattr(view, name) for name in names}
    )


def _round_of(state: dict[str, Any]) -> Round:
    """A round with every field set at once: the frozen constructor is several times slower.

    Every round is made this way, since Python reads attributes faster when all are stored alike.
    """
    round_ = object.__new__(Round)
    object.__setattr__(round_, "__dict__", state)
    return round_


def _with_hand(hands: tuple[Hand, ...], seat: int, hand: Hand) -> tuple[Hand, ...]:
    changed = [*hands]
    changed[seat] = hand
    return tuple(changed)
