"""The score sheet in words, with the sum behind each entry."""

from collections.abc import Iterable, Sequence

from capicua.core.rules import Rules
from capicua.core.scoring import Award
from capicua.core.settle import Ending
from capicua.display.bot_names import shown_name
from capicua.i18n import Translator, awards
from capicua.notation.text.names import in_quotes


class ScoreSheet:
    def __init__(self, _: Translator, rules: Rules, players: Sequence[str]) -> None:
        self._, self.rules = _, rules
        # A name must not send escape codes to the terminal, nor look like another player's.
        safe = [
            shown_name(_, name) if name.isprintable() and name.strip() else in_quotes(name)
            for name in players
        ]
        self.seats = [
            name if safe.count(name) == 1 else _("{name} (seat {seat})", name=name, seat=seat)
            for seat, name in enumerate(safe)
        ]
        self.sides = [" & ".join(self.seats[side :: rules.sides]) for side in range(rules.sides)]

    def title(self) -> str:
        _, rules = self._, self.rules
        length = _.npgettext("sheet", "one round", "{n} rounds", rules.rounds or 1)
        if rules.target and rules.lands_exactly:
            length = _("to exactly {target}", target=rules.target)
        elif rules.target:
            length = _.pgettext("sheet", "to {target}", target=rules.target)
        game = [rules.variant, _.pgettext("sheet", "double-{pip}", pip=rules.max_pip), length]
        game += [_("lowest score wins")] * rules.lowest_wins
        return f" {_.pgettext('sheet', 'against')} ".join(self.sides) + ": " + ", ".join(game)

    def award(self, award: Award) -> str:
        return f"{self.seats[award.seat]} {self.earned(award)}"

    def earned(self, award: Award) -> str:
        why = (awards.name(self._, self.rules, award), awards.arithmetic(self._, self.rules, award))
        return f"{award.points:+} ({': '.join(filter(None, why))})"

    def heading(self, number: int, ending: Ending | None, last_seat: int | None) -> str:
        _ = self._
        if ending is None:
            how = _.pgettext("sheet", "unfinished")
        elif ending == "blocked" or last_seat is None:
            how = _.pgettext("round", "blocked")
        elif ending == "out":
            how = _("{name} went out", name=self.seats[last_seat])
        else:
            how = _.pgettext("sheet", "{name} reached the target", name=self.seats[last_seat])
        return f"{_('Round {number}', number=number)}: {how}"

    def score(self, scores: Sequence[int]) -> str:
        return self.each(zip(self.sides, scores, strict=True))

    def each(self, counts: Iterable[tuple[str, int]]) -> str:
        gap = ": " if any(name[-1].isdigit() for name in self.seats) else " "
        return ", ".join(f"{name}{gap}{count}" for name, count in counts)

    def outcome(self, winners: Sequence[int]) -> str:
        if not winners:
            return self._("The game is drawn.")
        names = ", ".join(self.sides[side] for side in winners)
        return self._.ngettext("Winner: {names}", "Winners: {names}", len(winners), names=names)
