"""A position as someone describes it: any table, and hands that may be only partly known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from capicua.core.doubles import Lead
from capicua.core.ends import Ends, open_ends
from capicua.core.errors import PositionError
from capicua.core.evidence import not_held
from capicua.core.hidden_tiles import NotedTiles, Slots
from capicua.core.laying import LaidTiles, Laying, centre_layout, opening_ends
from capicua.core.layouts import layout_of
from capicua.core.moves import CHAINING, Phase
from capicua.core.opening import Midway, Opening
from capicua.core.round import Round, open_at
from capicua.core.round_setup import checked_number, checked_scores, checked_seat
from capicua.core.rules import Rules, partner
from capicua.core.scoring import is_reset
from capicua.core.shuffle import seed_text
from capicua.core.tiles import Tile
from capicua.core.view import View


@dataclass(frozen=True)
class Position:
    """It may be impossible, as while it is being set up: `check` says why."""

    rules: Rules
    hands: tuple[NotedTiles, ...]
    turn: int = 0
    layout: LaidTiles = ()
    """In an order in which it could be laid. A centre may be left out if it is all there is."""
    scores: tuple[int, ...] = ()
    """By side, with any points of this round."""
    number: int = 1
    passed: tuple[frozenset[int], ...] = ()
    """By seat, the numbers on which it is known to have no play."""
    markers: frozenset[int] = frozenset()
    boneyard: NotedTiles = ()
    """The first of the undealt tiles, as far as they are known."""
    leader: int | None = None
    """Who led; by default, whoever did if nobody has passed."""
    phase: Phase | None = None
    """`None` at the start of a turn."""
    again: bool = False
    """The player on turn has just laid a double on a train, which is not yet due."""
    asleep: int = 0
    """In a game with drawing, how many undealt tiles are not in the boneyard."""
    ties: int = 0
    """The points that tied rounds have carried to this one."""

    @classmethod
    def of(cls, state: Round | View) -> "Position":
        """Where a round stands, with the tiles that `state` shows."""
        view = state if isinstance(state, View) else state.view(None)
        rules = view.rules
        if view.turn is None:
            raise PositionError("the round is over")
        hands: tuple[NotedTiles, ...] = tuple(
            view.hand if seat == view.seat else (None,) * size
            for seat, size in enumerate(view.hand_sizes)
        )
        boneyard: NotedTiles = ()
        if isinstance(state, Round):
            hands = state.hands
            boneyard = state.first_hands.rest if rules.draw == "none" else state.boneyard
        return cls(
            rules,
            hands,
            view.turn,
            tuple(laid._replace(seat=None) for laid in view.layout),
            view.scores,
            view.number,
            tuple(rules.fit.unplayable(tiles) for tiles in not_held(view)),
            frozenset(end.owner for end in view.ends if end.marked and end.owner is not None),
            boneyard,
            view.opening.lead.seat,
            view.phase,
            again=layout_of(rules).after_turn(view.ends, view.laid) != view.ends,
            asleep=view.asleep,
            ties=view.opening.ties,
        )._with_defaults()

    @property
    def laid(self) -> LaidTiles:
        return self.layout or centre_layout(self.rules, checked_number(self.rules, self.number))

    @property
    def ends(self) -> Ends:
        return opening_ends(self.rules, self._opening(Laying(self.rules, self.laid).layout))

    @property
    def undealt(self) -> int:
        """How many tiles are in no hand and not on the table."""
        return len(self.rules.tiles) - len(self.laid) - sum(map(len, self.hands))

    @property
    def usual_leader(self) -> int:
        plays = 0 if self.rules.has_centre else max(len(self.layout) - self.rules.turned_up, 0)
        return (self.turn - plays) % self.rules.players

    def lay(self, tile: Tile, end: str | None = None, outer: int | None = None) -> "Position":
        """With one more tile on the table, whoever's turn it is. No hand changes."""
        table = Laying(self.rules, self.laid)
        table.lay(tile, end, None if outer is None else tile.other(outer))
        return replace(self, layout=table.layout)

    def check(self, names: Sequence[str] | None = None) -> "Position":
        """This position with its defaults filled in, or an error that says why it cannot be."""
        return self._checked(names)[0]

    def known_hands(self) -> tuple[NotedTiles, ...]:
        """The hands, with the tiles that follow from the rest of the position."""
        return self._checked(None)[1].known_hands()

    def open(self, seed: int | str | None = None, names: Sequence[str] | None = None) -> Round:
        """The round from here, with the unknown tiles dealt at random as the passes allow."""
        position, slots = self._checked(names)
        return open_at(self.rules, slots.deal(Random(seed_text(seed))), position.opening)

    @property
    def opening(self) -> Opening:
        """What everyone knows of a position that has been checked."""
        opening = self._opening(self.layout)
        assert opening.midway
        holding = [seat for seat, hand in enumerate(self.hands) if hand]
        earlier = sorted(holding, key=lambda seat: (self.turn - 1 - seat) % self.rules.players)
        passes, ends = 0, opening_ends(self.rules, opening)
        # Only a bonus for passes depends on who has just passed. Whoever played last had a number
        # that is now open, so those who are known to have none are taken to have passed since.
        bonus = self.rules.pase_corrido or (self.rules.opening_pass and len(self.layout) == 1)
        while bonus and ends and passes < len(earlier) - 1:
            seat = earlier[passes]
            if not {end.pip for end in open_ends(ends, seat)} <= self.passed[seat]:
                break
            passes += 1
        last = self.turn if self.phase is Phase.CLAIM else earlier[passes]
        if self.phase is Phase.CALL:
            last = (self.turn - 1) % self.rules.players
        midway = opening.midway._replace(passes=passes, last_player=last if ends else None)
        return opening._replace(midway=midway)

    def _opening(self, layout: LaidTiles) -> Opening:
        phase = self.phase or self._usual_phase
        midway = Midway(self.turn, phase, self.passed, self.markers, self.again, self.asleep)
        leader = self.usual_leader if self.leader is None else self.leader
        return Opening(self.number, self.scores, Lead(leader), layout, midway, ties=self.ties)

    @property
    def _usual_phase(self) -> Phase:
        untouched = len(self.laid) == 1 and not self.markers
        return Phase.CHAIN_START if self.rules.chain and untouched else Phase.PLAY

    def _with_defaults(self) -> "Position":
        """Whatever makes no difference is left at its default, so equal positions compare equal."""
        rules, boneyard = self.rules, list(self.boneyard)
        while boneyard and boneyard[-1] is None:
            boneyard.pop()
        plain = self.phase in (Phase.PLAY, self._usual_phase) or (
            self.phase is Phase.DRAWN and rules.draw == "until-playable"
        )
        position = replace(
            self,
            hands=tuple(map(tuple, self.hands)),
            layout=self.laid,
            scores=tuple(self.scores) or (0,) * rules.sides,
            passed=tuple(map(frozenset, self.passed or [()] * rules.players)),
            markers=frozenset(self.markers),
            boneyard=tuple(boneyard),
            leader=self.usual_leader if self.leader is None or not self.laid else self.leader,
            phase=None if plain else self.phase,
            again=False,
            asleep=0 if rules.draw == "none" else self.asleep,
            ties=self.ties if rules.carry_ties else 0,
        )
        again = self.again and not rules.must_cover and any(end.due for end in position.ends)
        return replace(position, again=again and layout_of(rules).has_trains)

    def _checked(self, names: Sequence[str] | None) -> tuple["Position", Slots]:
        rules = self.rules
        names = names or [f"Seat {seat}" for seat in range(rules.players)]
        if len(self.hands) != rules.players or len(self.passed) not in (0, rules.players):
            raise PositionError("this game takes {players} hands", players=rules.players)
        for seat in (self.turn, self.leader or 0, *self.markers):
            checked_seat(rules, seat)
        table = Laying(rules, self.laid)
        centre = rules.centre(checked_number(rules, self.number))
        if centre and table.layout[0].tile != centre:
            raise PositionError(
                "round {number} starts from {tile}", number=self.number, tile=centre
            )
        if rules.has_centre and not table.layout:
            raise PositionError("this game starts from the highest double held; lay it first")
        if rules.turned_up and not table.layout:
            raise PositionError("this game starts from a tile turned up; lay it first")
        table.check_feet()
        position = replace(self, layout=table.layout)._with_defaults()
        position._check_scores()
        position._check_turn()
        position._check_sizes(names)
        laid = [each.tile for each in table.layout]
        return position, Slots(
            rules, laid, position.hands, position.boneyard, position.passed, names
        )

    def _check_scores(self) -> None:
        rules = self.rules
        best = max(checked_scores(rules, self.scores))
        # Points won in play may pass the target while the round goes on.
        bonus = rules.pase_corrido or rules.opening_pass
        in_play = (rules.scoring != "none" or bonus) and self.layout
        if rules.target and rules.lowest_wins and best >= rules.target:
            raise PositionError("a total of {score} has already lost the match", score=best)
        if rules.target and best >= rules.target and self.scores.count(best) == 1 and not in_play:
            raise PositionError("a score of {score} has already won the match", score=best)
        if not rules.target and self.number > (rules.rounds or 1):
            raise PositionError("the match ends with round {last}", last=rules.rounds or 1)
        if self.ties < 0:
            raise PositionError("the number of ties cannot be negative")
        if is_reset(rules, self.scores):
            raise PositionError("once every side has scored, this game starts again from nothing")

    def _check_turn(self) -> None:
        rules, phase = self.rules, self.phase
        if self.markers and not layout_of(rules).has_trains:
            raise PositionError("only trains have markers")
        if any(self.passed) and not self.layout:
            raise PositionError("nobody can have passed before the first tile is laid")
        possible = rules.draw != "none" if phase is Phase.DRAWN else rules.claims
        if phase and not (rules.chain if phase in CHAINING else possible and self.layout):
            raise PositionError("a turn has no such stage in this position")

    def _check_sizes(self, names: Sequence[str]) -> None:
        rules, turn, leader = self.rules, self.turn, self.leader or 0
        for seat, hand in enumerate(self.hands):
            if len(hand) > rules.hand_size and rules.draw == "none" and rules.centre_from != "hand":
                raise PositionError(
                    "{name} holds {count} tiles, and this game deals only {size}",
                    name=names[seat],
                    count=len(hand),
                    size=rules.hand_size,
                )
            waits = seat != turn or self.phase is Phase.CLAIM
            partner_plays_on = rules.both_out and waits and self.hands[partner(seat)]
            had_a_turn = (seat - leader) % rules.players < (turn - leader) % rules.players
            if not (hand or partner_plays_on or (self.phase in CHAINING and had_a_turn)):
                raise PositionError("{name} has no tiles, so the round is over", name=names[seat])
        spare = self.undealt - len(self.boneyard) - self.asleep
        if spare < 0 or self.asleep < 0:
            size = len(rules.tiles)
            raise PositionError(
                "the position takes {count} tiles, and the set has only {size}",
                count=size - spare,
                size=size,
            )
