"""Writes the lines of a position."""

from collections.abc import Iterable, Iterator, Sequence

from capicua.core.ends import letter
from capicua.core.hidden_tiles import NotedTiles
from capicua.core.laying import arms_of, line_of, ordered_doubles, tips_of
from capicua.core.layouts import layout_of
from capicua.core.layouts.feet import TOES
from capicua.core.position import Position
from capicua.notation.text.position_lines import STAGES


def position_lines(position: Position, seats: Sequence[str]) -> Iterator[str]:
    """Of a position that has been checked. With no `scores`, it has no Score line."""
    rules = position.rules
    yield from _table(position, seats)
    if position.markers:
        yield "Markers: " + ", ".join(seats[seat] for seat in sorted(position.markers))
    for name, hand in zip(seats, position.hands, strict=True):
        yield f"Hand {name}: {written_tiles(hand) if any(hand) else _count(len(hand))}"
    if position.asleep:
        size, known = position.undealt - position.asleep, position.boneyard
        more = f"{written_tiles(known)} and {size - len(known) or 'no'} more"
        yield f"Boneyard: {more if known else _count(size)}"
    elif position.boneyard:
        label = "Asleep" if rules.draw == "none" else "Boneyard"
        yield f"{label}: {written_tiles(position.boneyard)}"
    for name, numbers in zip(seats, position.passed, strict=True):
        if numbers:
            yield f"Passed {name}: " + ", ".join(map(str, sorted(numbers)))
    if position.scores:
        yield "Score: " + ", ".join(map(str, position.scores))
    if position.leader not in (None, position.usual_leader):
        yield f"Leader: {seats[position.leader or 0]}"
    stages = [position.phase] * bool(position.phase) + [None] * position.again
    yield "Turn: " + ", ".join([seats[position.turn], *(STAGES[stage] for stage in stages)])


def written_tiles(tiles: NotedTiles) -> str:
    return " ".join(str(tile or "?") for tile in tiles)


def _table(position: Position, seats: Sequence[str]) -> Iterator[str]:
    rules, layout = position.rules, position.layout
    arms = {
        end: written_chain((laid.inner, laid.outer) for laid in arm)
        for end, arm in arms_of(layout).items()
    }

    def arms_from(first: int, count: int) -> str:
        return "; ".join(arms.get(letter(first + at), "-") for at in range(count))

    if layout_of(rules).has_trains:
        yield f"Centre: {layout[0].tile}"
        for at, label in enumerate([*(f"Train {name}" for name in seats), "Mexican train"]):
            if letter(at) in arms:
                yield f"{label}: {arms[letter(at)]}"
        if len(doubles := ordered_doubles(rules, layout)) > 1:
            yield f"Open doubles: {written_tiles(tuple(doubles))}"
    elif layout_of(rules).has_toes:
        yield f"Foot {layout[0].tile}: {arms_from(0, rules.centre_arms)}"
        for at, double in enumerate(ordered_doubles(rules, layout)):
            yield f"Foot {double}: {arms_from(rules.centre_arms + TOES * at, TOES)}"
    elif layout:
        yield f"Line: {written_chain(line_of(layout))}"
        for spinner, tips in tips_of(rules, layout).items():
            chains = "; ".join(written_chain(tip) or "-" for tip in tips)
            yield f"Spinner {spinner}: {chains}" if any(tips) else f"Spinner: {spinner}"


def written_chain(halves: Iterable[tuple[int, int]]) -> str:
    return "".join(f"[{left}|{right}]" for left, right in halves)


def _count(tiles: int) -> str:
    return "1 tile" if tiles == 1 else f"{tiles} tiles"
