"""A score sheet in words, for the pad's templates."""

from typing import Any

from capicua.core.doubles import Lead
from capicua.core.scoring import Award, Awards, Reason
from capicua.core.tiles import DOUBLE_BLANK
from capicua.i18n import N_, Translator, awards
from capicua.i18n.names import GAMES
from capicua.i18n.translator import sentence
from capicua.pad.entries import BONUSES, End, Score, entry_values
from capicua.pad.questions import questions
from capicua.pad.sheet import Sheet
from capicua.pad.standings import Row, standings
from capicua.server.local.engine.forms import player_name

_LEAD_RULES = {
    "highest-double": N_("The highest double leads"),
    "lowest-double": N_("The lowest double leads"),
    "double-one": N_("The 1-1 leads, or the next double up"),
    "last-tile": N_("Whoever laid the last tile leads"),
    "centre": N_("Whoever has this double leads"),
    "lot": N_("Draw lots for the lead"),
}


class SheetView:
    def __init__(self, words: Translator, sheet: Sheet) -> None:
        rules, typed = sheet.rules, sheet.notes.names
        self.words, self.sheet, self.rules = words, sheet, rules
        self.now = standings(rules, sheet.notes.rounds)
        self.asks = questions(rules)
        self.names = [player_name(words, seat, name) for seat, name in enumerate(typed)]
        self.typed_sides = [[*filter(None, typed[n :: rules.sides])] for n in range(rules.sides)]
        self.sides = [self._side_name(side) for side in range(rules.sides)]
        self.bonuses = {name: points for name in BONUSES if (points := getattr(rules, name))}
        # What 0-0 may weigh, and whether that is because it is alone.
        weights = ((rules.weight(DOUBLE_BLANK), False), (rules.lone_blank, True))
        self.blanks = [{"weight": weight, "lone": lone} for weight, lone in weights if weight]

    def row(self, number: int) -> Row | None:
        return next((row for row in self.now.rows if row.number == number), None)

    @property
    def ahead(self) -> tuple[int, ...]:
        """The sides with the best score, unless all are level."""
        scores = self.now.scores
        best = min(scores) if self.rules.lowest_wins else max(scores)
        sides = tuple(side for side, score in enumerate(scores) if score == best)
        return self.now.winners or (sides if len(sides) < len(scores) else ())

    @property
    def outcome(self) -> str:
        _, winners = self.words, [self.sides[side] for side in self.now.winners or ()]
        if not winners:
            return _("The match is tied")
        people = len(winners) * self.rules.players // self.rules.sides
        return _.ngettext("Winner: {names}", "Winners: {names}", people, names=_.join(winners))

    @property
    def losers(self) -> str:
        """Where reaching the target loses, who did: the highest total."""
        _, rules, scores = self.words, self.rules, self.now.scores
        if not (rules.lowest_wins and rules.target and self.now.winners):
            return ""
        sides = (side for side, score in enumerate(scores) if score == max(scores) > min(scores))
        names = [self.sides[side] for side in sides]
        if not names:
            return ""
        if (game := GAMES.get(rules.variant)) and game.loser:
            return _(game.loser, name=_.join(names))
        people = len(names) * rules.players // rules.sides
        return _.ngettext("Loser: {names}", "Losers: {names}", people, names=_.join(names))

    @property
    def undone(self) -> str:
        """What the last Undo took back, for as long as Redo can restore it."""
        _ = self.words
        match self.sheet.undone[-1].entry if self.sheet.undone else None:
            case None:
                return ""
            case Score(side=side, points=points, at=None):
                return _("Undone: {name} +{points}", name=self.sides[side], points=points)
            case End(round=number):
                return _("Undone: the count of round {number}", number=number)
        return _("Undone: the last change")

    def unnamed_pair(self, seat: int) -> str:
        """The pair of a player who gave no name, as "Player 3" does not tell which it is."""
        side = self.rules.side(seat)
        return self.sides[side] if self.rules.teams and not self.sheet.notes.names[seat] else ""

    def lead(self, row: Row) -> str:
        _ = self.words
        lead, *others = row.leads
        if isinstance(lead, str) and not others:
            return _(_LEAD_RULES[lead])
        named = [lead for lead in row.leads if not isinstance(lead, str)]
        seats = sorted(lead if isinstance(lead, int) else lead.seat for lead in named)
        few = len(set(map(self.rules.side, seats))) == 1 or len(seats) == 2 < self.rules.players
        if len(named) < len(row.leads) or not few:
            return _("Who leads?")
        name = _.join([self.names[seat] for seat in seats], "or")
        if isinstance(lead, Lead):
            return _("{name} leads a double, or the next who has one", name=name)
        return _("{name} leads", name=name)

    def leader(self, row: Row) -> int | None:
        lead, *others = row.leads
        return lead if isinstance(lead, int) and not others else None

    def ending(self, row: Row) -> dict[str, Any]:
        """What the keypad starts from."""
        return entry_values(row.notes.end) if row.notes.end else {"round": row.number}

    def award_name(self, reason: Reason) -> str:
        return awards.name(self.words, self.rules, Award(0, 0, reason, 0))

    def sums(self, row: Row) -> list[tuple[str, int, list[str]]]:
        """For each side that the round's end paid: its name, the points, and what they are for."""
        written = row.notes.end and row.notes.end.points
        paid = [_for_side(row.closing, n) for n in range(self.rules.sides)]
        return [
            (name, sum(each.points for each in own), [] if written else [*map(self._why, own)])
            for name, own in zip(self.sides, paid, strict=True)
            if own
        ]

    def repeats_the_pips(self, row: Row) -> bool:
        """Whether each player is charged just the pips of their own hand."""
        as_entered = (each.points == sum(each.terms) for each in row.closing)
        return self.rules.payout == "penalty" and all(as_entered)

    def finish_name(self, reason: Reason) -> str:
        return self.words.pgettext("pad", "plain") if reason == "point" else self.award_name(reason)

    def warnings(self, row: Row) -> list[str]:
        _ = self.words
        question = [_("Who led?")] if row.needs_leader else []
        question += [_("Who has the lightest tile?")] if row.needs_lightest else []
        return [sentence(_.error(doubt)) for doubt in row.doubts] + question

    def _why(self, award: Award) -> str:
        _ = self.words
        if award.reason == "overshoot":
            return awards.explained(_, self.rules, award)
        name = _("the last tile") if award.reason == "fives" else awards.name(_, self.rules, award)
        # A hand that was left empty is no part of the sum.
        entered = award._replace(terms=tuple(filter(None, award.terms)))
        return f"{name}: {awards.arithmetic(_, self.rules, entered) or award.points}"

    def _side_name(self, side: int) -> str:
        """A pair goes by the names that were typed for it, so one name can be a team's."""
        _ = self.words
        if not self.rules.teams:
            return self.names[side]
        unnamed = _.pgettext("pair", "Them") if side else _.pgettext("pair", "Us")
        return _.join(self.typed_sides[side]) or unnamed


def _for_side(closing: Awards, side: int) -> list[Award]:
    """A pair's two penalties read as one sum, unless either was rounded."""
    own = [each for each in closing if each.side == side]
    if own[1:] and all((each.reason, each.points) == ("penalty", sum(each.terms)) for each in own):
        hands = tuple(each.points for each in own)
        return [own[0]._replace(points=sum(hands), terms=hands)]
    return own
