"""A line with spinners: doubles that have two tips, which open once both sides are covered."""

from capicua.core.ends import End, Ends, letter
from capicua.core.layouts.base import Layout, cached_end
from capicua.core.options import BaseRules
from capicua.core.tiles import Tile


class Spinner(Layout):
    """Only the first double is a spinner."""

    has_spinner = True

    def most_ends(self, rules: BaseRules) -> int:
        return 2 + 2 * (rules.max_pip + 1 if self.every_double_spins else 1)

    def branch(self, rules: BaseRules, ends: Ends, laid: tuple[Tile, ...]) -> Ends:
        tile = laid[-1]
        if tile.is_double and (self.every_double_spins or len(ends) == 2):
            ends += tuple(End(letter(len(ends) + i), tile.high, asleep=True) for i in range(2))
        if not rules.open_tips and not any(end.asleep for end in ends):
            return ends
        # A bare tip shows its spinner's number, and so does a bare side.
        tips = [end.pip for end in ends if end.tip is None]
        sides = [end.pip for end in ends if end.on_double]
        spinners = [each for each in laid if each.is_double] if rules.open_tips else []
        spinners = spinners if self.every_double_spins else spinners[:1]
        counted = rules.scoring != "none"

        def updated(end: End) -> End:
            if end.tip is not None:
                is_side = counted and end.tip in spinners
                return end._replace(halves=tips.count(end.pip)) if is_side else end
            if end.pip in sides:
                return cached_end(end.letter, end.pip, asleep=not rules.open_tips)
            return cached_end(end.letter, end.pip, halves=1 if rules.tips_count else None)

        return tuple(map(updated, ends))

    def role(self, ends: Ends, end: End) -> bool:
        """Whether the end is a bare side of a spinner, where a play may change its tips."""
        if not end.on_double:
            return False
        return bool(end.halves) or any(tip.asleep and tip.pip == end.pip for tip in ends)


class Spinners(Spinner):
    every_double_spins = True
