"""What there is to show of a view, a round or a match. The text and the picture both use it."""

from dataclasses import dataclass, replace

from capicua.core.actions import Action
from capicua.core.match import Match
from capicua.core.round import Round
from capicua.core.slots import shown_hands
from capicua.core.tiles import Hand
from capicua.core.view import View
from capicua.display.score_sheet import ScoreSheet
from capicua.i18n import ENGLISH
from capicua.i18n.names import game_title

_ = ENGLISH


@dataclass(frozen=True)
class Scene:
    view: View
    sheet: ScoreSheet
    hands: dict[int, Hand]
    """By seat, those that are face up."""
    actions: tuple[Action, ...]
    boneyard: Hand | None = None
    """`None` if it is face down."""
    winners: tuple[int, ...] | None = None

    @classmethod
    def of(cls, state: View | Round | Match) -> "Scene":
        if isinstance(state, Match):
            return replace(cls.of(state.round), winners=state.winners)
        if isinstance(state, Round):
            hands, actions = dict(enumerate(state.hands)), state.legal_actions()
            public = cls.of(state.view(None))
            return replace(public, hands=hands, actions=actions, boneyard=state.boneyard)
        names = [_("Seat {seat}", seat=seat) for seat in range(state.rules.players)]
        return cls(state, ScoreSheet(_, state.rules, names), shown_hands(state), state.actions)

    @property
    def title(self) -> str:
        return game_title(_, self.view.rules.variant)

    @property
    def status(self) -> str:
        view, sheet = self.view, self.sheet
        if view.result:
            return sheet.heading(view.number, view.result.ending, view.result.seat)
        number = _("Round {number}", number=view.number)
        if view.turn is None:
            return number
        return f"{number}: " + _.pgettext("sheet", "{name} to play", name=sheet.seats[view.turn])

    @property
    def last_move(self) -> str:
        moves = self.view.moves
        return f"{moves[-1].action} ({self.sheet.seats[moves[-1].seat]})" if moves else ""

    @property
    def outcome(self) -> list[str]:
        """What the end of a round paid, and who won a finished match."""
        if (result := self.view.result) is None:
            return []
        in_play = sum(len(move.awards) for move in self.view.moves)
        lines = list(map(self.sheet.award, result.awards[in_play:]))
        lines += [_("Nobody scores.")] * (not any(result.points))
        lines += [_("Every side has now scored, so all scores go back to 0.")] * result.reset
        return lines if self.winners is None else [*lines, self.sheet.outcome(self.winners)]
