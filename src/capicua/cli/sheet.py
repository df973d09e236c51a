"""The score sheet in words, with the sum behind each entry."""

from collections.abc import Iterable, Sequence

from capicua.core.rules import Rules
from capicua.core.scoring import Award
from capicua.core.settle import Ending
from capicua.notation.names import in_quotes

REASONS = {
    "fives": "fives",
    "threes": "threes",
    "double-header": "double header",
    "triple-header": "triple header",
    "muggins": "muggins",
    "false-claim": "a false claim",
    "false-call": "a false call of muggins",
    "pase-corrido": "pase corrido",
    "overshoot": "past the target",
    "pips": "pips left",
    "point": "winning the round",
    "penalty": "tiles left",
    "capicua": "capicúa",
    "chuchazo": "chuchazo",
    "prize": "the round's prize",
}


class Sheet:
    def __init__(self, rules: Rules, players: Sequence[str]) -> None:
        self.rules = rules
        # A name must not be able to steer the terminal, nor pass for another.
        safe = [
            name if name.isprintable() and name.strip() else in_quotes(name) for name in players
        ]
        self.seats = [
            name if safe.count(name) == 1 else f"{name} (seat {seat})"
            for seat, name in enumerate(safe)
        ]
        self.sides = [" & ".join(self.seats[side :: rules.sides]) for side in range(rules.sides)]

    def game(self) -> str:
        rules, count = self.rules, self.rules.rounds or 1
        length = f"{count} rounds" if count > 1 else "one round"
        if rules.target:
            length = f"to {'exactly ' * (rules.finish == 'exact')}{rules.target}"
        lowest = ", lowest score wins" * rules.lowest_wins
        return f"{rules.variant}, double-{rules.max_pip}, {length}{lowest}"

    def award(self, award: Award) -> str:
        return f"{self.seats[award.seat]} {self.earned(award)}"

    def earned(self, award: Award) -> str:
        terms, why = award.terms, REASONS[award.reason]
        if len(terms) > 1:
            why += f": {' + '.join(map(str, terms)).replace('+ -', '- ')} = {sum(terms)}"
        elif terms and terms[0] != award.points:
            why += f": {terms[0]}"
        if terms and award.reason in ("pips", "penalty") and max(sum(terms), 0) != award.points:
            why += ", rounded"
        return f"+{award.points} ({why})"

    def ending(self, ending: Ending | None, last_seat: int | None) -> str:
        if ending is None:
            return "unfinished"
        if ending == "blocked" or last_seat is None:
            return "blocked"
        return f"{self.seats[last_seat]} {'went out' if ending == 'out' else 'reached the target'}"

    def score(self, scores: Sequence[int]) -> str:
        return self.each(zip(self.sides, scores, strict=True))

    def each(self, counts: Iterable[tuple[str, int]]) -> str:
        gap = ": " if any(name[-1].isdigit() for name in self.seats) else " "
        return ", ".join(f"{name}{gap}{count}" for name, count in counts)

    def outcome(self, winners: Sequence[int]) -> str:
        names = ", ".join(self.sides[side] for side in winners)
        return f"Winner{'s' * (len(winners) > 1)}: {names}" if winners else "The game is drawn."
