"""All that the analysis board holds: a position, the moves tried from it, and the one on show."""

from dataclasses import dataclass, field, replace

from capicua.core.position import Position
from capicua.core.rules import Rules
from capicua.i18n import Translator
from capicua.study.lines import Lines


@dataclass(frozen=True)
class Study:
    start: Position
    """It may be impossible. It has a score for each side and passes for each seat."""
    lines: Lines = field(default_factory=Lines)
    names: tuple[str, ...] = ()
    """Empty unless the players have names of their own."""
    unsized: frozenset[int] = frozenset()
    """The seats whose hands nobody has touched. Their sizes follow the length of the line."""
    editing: bool = False

    @classmethod
    def blank(cls, rules: Rules) -> "Study":
        start = Position(rules, ((),) * rules.players)
        return cls(start, unsized=frozenset(range(rules.players)), editing=True).completed()

    @property
    def rules(self) -> Rules:
        return self.start.rules

    def changed(self, start: Position) -> "Study":
        return replace(self, start=start).completed()

    def completed(self) -> "Study":
        """With what the position leaves out filled in."""
        start, rules = self.start, self.rules
        hands = tuple(
            (None,) * _usual_size(start, seat) if seat in self.unsized else hand
            for seat, hand in enumerate(start.hands)
        )
        scores = start.scores or (0,) * rules.sides
        passed = start.passed or (frozenset(),) * rules.players
        return replace(self, start=replace(start, hands=hands, scores=scores, passed=passed))

    def names_in(self, _: Translator) -> tuple[str, ...]:
        """Up to four seats are points of the compass. More are lettered, as their trains are."""
        if self.names:
            return self.names
        south, west, north, east = _("South"), _("West"), _("North"), _("East")
        compass = {2: (south, north), 3: (south, west, east), 4: (south, west, north, east)}
        return compass.get(self.rules.players, tuple("ABCDEFGHIJKL"[: self.rules.players]))


def _usual_size(start: Position, seat: int) -> int:
    """The size of a hand if the line was laid in turn, with no pass and no draw."""
    rules = start.rules
    turns_ago = (start.turn - 1 - seat) % rules.players
    plays = max(len(start.laid) - (rules.has_centre or rules.turned_up), 0)
    played = len(range(turns_ago, plays, rules.players))
    if rules.centre_from != "set-aside" and start.laid:
        played += seat == (start.turn - plays) % rules.players
    return max(rules.hand_size - played, 1)
