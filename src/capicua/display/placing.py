"""Where the tiles and the ends lie in a picture. No two of them overlap.

A point is a complex number, with y down and half a tile as the unit. A heading is one of length 1.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, pairwise
from typing import NamedTuple

from capicua.core.ends import End, letter
from capicua.core.laying import arms_of, line_of, ordered_doubles, spinners_of
from capicua.core.layouts import layout_of
from capicua.core.layouts.feet import TOES
from capicua.core.tiles import Tile
from capicua.core.view import View

EAST, SOUTH, WEST, NORTH = 1 + 0j, 1j, -1 + 0j, -1j
# How far a row runs before it turns: a line or a train, and each arm of a single spinner.
ROW, ARM = 22, 14
# From the last tile to the middle of its end's letter.
END_GAP = 0.75
TRAIN_NAME = 5.5

Halves = tuple[int, int]


class Half(NamedTuple):
    pip: int
    at: complex


@dataclass
class Plan:
    tiles: list[tuple[Half, Half]] = field(default_factory=list)
    ends: dict[str, complex] = field(default_factory=dict)
    links: list[list[complex]] = field(default_factory=list)
    """Lines that join tiles which are drawn apart."""
    trains: dict[str, complex] = field(default_factory=dict)
    """By its letter, where each train's name is centred."""

    @property
    def squares(self) -> list[complex]:
        """The middle of each unit square that is taken."""
        return [*(half.at for tile in self.tiles for half in tile), *self.ends.values()]

    def add(
        self, other: "Plan", shift: complex = 0, turn: complex = 1, *, mirror: bool = False
    ) -> "Plan":
        """Add `other`: mirrored east for west, then turned, then shifted."""

        def moved(at: complex) -> complex:
            return (-at.conjugate() if mirror else at) * turn + shift

        for one, two in other.tiles:
            self.tiles.append((Half(one.pip, moved(one.at)), Half(two.pip, moved(two.at))))
        self.ends |= {name: moved(at) for name, at in other.ends.items()}
        self.links += [list(map(moved, link)) for link in other.links]
        return self

    def lay(self, halves: Halves, edge: complex, heading: complex, crosswise: bool) -> complex:
        """Lay a tile against `edge`, and give the edge that it leaves."""
        middle = edge + heading / 2
        if crosswise and halves[0] == halves[1]:
            aside = heading * 0.5j
            self.tiles.append((Half(halves[0], middle - aside), Half(halves[1], middle + aside)))
            return edge + heading
        self.tiles.append((Half(halves[0], middle), Half(halves[1], middle + heading)))
        return edge + 2 * heading


def plan_of(view: View) -> Plan:
    rules, layout, shape = view.rules, view.layout, layout_of(view.rules)
    if not layout:
        return Plan()
    arms = {
        name: [(laid.inner, laid.outer) for laid in arm] for name, arm in arms_of(layout).items()
    }
    if shape.has_trains:
        return _trains(layout[0].tile, arms, view.ends)
    if shape.has_toes:
        doubles = ordered_doubles(rules, layout)
        return _feet(layout[0].tile, arms, doubles, rules.centre_arms)
    line, spinners = line_of(layout), spinners_of(rules, layout)
    if spinners[1:]:
        return _spinners(line, arms, spinners)
    if spinners:
        return _cross(line, arms, spinners[0])
    plan = _winding(line, "B", (0, ROW), crosswise=not rules.matadors)
    plan.ends["A"] = END_GAP * WEST
    return plan


def _winding(
    tiles: Sequence[Halves],
    end: str,
    limits: tuple[float, float],
    *,
    descent: int = 0,
    crosswise: bool = True,
) -> Plan:
    """From the origin: `descent` tiles south, then rows to and fro within `limits`, east first."""
    plan, edge, across = Plan(), 0j, EAST
    heading = SOUTH if descent else EAST
    for halves in tiles:
        reach, straight = (edge + 2 * heading).real, True
        if heading == SOUTH and descent <= 0:
            edge, heading, straight = edge + (SOUTH - across) / 2, across, False
        elif heading != SOUTH and (reach > limits[1] if heading == EAST else reach < limits[0]):
            lowest = max(half.at.imag for half in plan.tiles[-1])
            edge = complex(edge.real - heading.real / 2, lowest + 0.5)
            heading, across, straight, descent = SOUTH, -across, False, 1
        descent -= heading == SOUTH
        edge = plan.lay(halves, edge, heading, crosswise and straight)
    plan.ends[end] = edge + END_GAP * heading
    return plan


def _cross(line: list[Halves], arms: dict[str, list[Halves]], spinner: Tile) -> Plan:
    """Each arm winds in a quarter of its own."""
    plan, at = Plan(), line.index(spinner)
    plan.lay(spinner, WEST / 2, EAST, crosswise=True)
    left = [(inner, outer) for outer, inner in reversed(line[:at])]
    for tiles, end, turn in ((left, "A", -1), (line[at + 1 :], "B", 1)):
        plan.add(_winding(tiles, end, (3, ARM)), turn * EAST / 2, turn)
    for end, turn in (("C", -1), ("D", 1)):
        tip = _winding(arms.get(end, []), end, (1, ARM), descent=2)
        plan.add(tip, turn * SOUTH, turn, mirror=True)
    return plan


def _spinners(line: list[Halves], arms: dict[str, list[Halves]], spinners: list[Tile]) -> Plan:
    """Straight arms, with a gap wherever one would run into another."""

    def arm(tiles: list[Halves], end: str) -> Plan:
        plan, edge = Plan(), 0j
        for halves in tiles:
            part = Plan()
            length = part.lay(halves, 0, EAST, crosswise=True)
            if halves[0] == halves[1]:
                first = 2 + 2 * spinners.index(Tile(*halves))
                for tip, heading in ((letter(first), NORTH), (letter(first + 1), SOUTH)):
                    branch = Plan().add(arm(arms.get(tip, []), tip), turn=heading)
                    _join(part, branch, 0.5 + heading, heading, clear_of=[-0.5, 1.5])
            edge = _join(plan, part, edge, EAST) + length
        _join(plan, Plan(ends={end: END_GAP}), edge, EAST)
        return plan

    plan = arm(line, "B")
    _join(plan, Plan(ends={"A": -END_GAP}), 0, WEST)
    return plan


def _join(
    plan: Plan, part: Plan, edge: complex, heading: complex, clear_of: Sequence[complex] = ()
) -> complex:
    """Add `part` at `edge`, or as little further along as leaves it clear, and give the place."""
    taken = [*plan.squares, *clear_of]
    # Tiles that are not joined must not seem to be, so only those at the joint may touch.
    near = [(at, 1 if abs(at - edge) < 1.6 else 1.5) for at in taken]
    squares = part.squares
    for steps in count():
        shift = edge + steps * heading / 2
        if not any(
            abs((gap := square + shift - at).real) < room and abs(gap.imag) < room
            for square in squares
            for at, room in near
        ):
            break
    plan.add(part, shift).links += [[edge, shift]] * bool(steps)
    return shift


def _feet(centre: Tile, arms: dict[str, list[Halves]], doubles: list[Tile], sides: int) -> Plan:
    """Half of the centre's arms grow to each side, and each toe has a row to itself."""

    def foot(first: int, toes: int) -> Plan:
        plan = Plan()
        parts = [arm(letter(first + at)) for at in range(toes)]
        rows = list(_stacked(parts, gap=0.25))
        middle = (rows[(toes - 1) // 2] + rows[toes // 2]) / 2
        for part, row in zip(parts, rows, strict=True):
            start = complex(1, row - middle)
            plan.add(part, start).links.append([0, 0.5, start - 0.5, start + 0.5])
        return plan

    def arm(end: str) -> Plan:
        plan, edge = Plan(), 0j
        for halves in arms.get(end, []):
            edge = plan.lay(halves, edge, EAST, crosswise=True)
            if halves[0] == halves[1]:
                return plan.add(foot(sides + TOES * doubles.index(Tile(*halves)), TOES), edge)
        plan.ends[end] = edge + END_GAP
        return plan

    plan, half = Plan(), sides // 2
    plan.lay(centre, WEST / 2, EAST, crosswise=True)
    return plan.add(foot(0, half), WEST / 2, mirror=True).add(foot(half, half), EAST / 2)


def _trains(engine: Tile, arms: dict[str, list[Halves]], ends: Sequence[End]) -> Plan:
    """One below another, to the right of the engine."""
    plan = Plan()
    trains = [_winding(arms.get(end.letter, []), end.letter, (1, ROW)) for end in ends]
    rows = list(_stacked(trains, gap=0.4))
    hub = complex(-TRAIN_NAME - 0.5, rows[-1] / 2)
    plan.lay(engine, hub + WEST, EAST, crosswise=True)
    for end, train, row in zip(ends, trains, rows, strict=True):
        start = row * SOUTH
        plan.add(train, start).links.append([hub, hub + 0.6, start + hub.real + 0.6, start + 0.5])
        plan.trains[end.letter] = start - (TRAIN_NAME - 0.1) / 2
    return plan


def _stacked(parts: Sequence[Plan], gap: float) -> Iterator[float]:
    """How far down each goes, to lie below the one before."""
    row = 0.0
    yield row
    for above, below in pairwise(parts):
        row += max(at.imag for at in above.squares) - min(at.imag for at in below.squares) + 1 + gap
        yield row
