"""The picture that a notebook shows. It has its own background, so it suits any theme."""

from collections.abc import Iterator, Sequence
from math import ceil
from textwrap import wrap

from capicua.core.actions import Play
from capicua.core.ends import End, open_ends
from capicua.core.moves import CHAINING
from capicua.core.tiles import Tile
from capicua.display import svg
from capicua.display.board_text import count_text, train_owner
from capicua.display.placing import TRAIN_NAME, Half, Plan, plan_of
from capicua.display.scene import Scene

PIXELS = 26
WIDTH, MARGIN, HEADER = 26, 0.8, 1.8
# A wide table shrinks this far before the picture grows.
LEAST_SCALE = 0.7
TEXT, LINE = 0.52, 0.85
# A generous width for a letter, as a share of the text's size.
LETTER = 0.56
# In a hand: the size of the tiles, the distance from one to the next, and the room for the name.
HELD, PITCH, ROW, NAME = 0.85, 0.95, 2.05, 3.3


def tile_picture(tile: Tile) -> str:
    face = svg.tile(Half(tile.high, 0.55 + 0.55j), Half(tile.low, 1.55 + 0.55j), tile.high)
    return svg.document(2.1 + 1.1j, 44, str(tile), face)


def scene_picture(scene: Scene) -> str:
    plan = plan_of(scene.view)
    corner, size = _bounds(plan)
    scale = max(min((WIDTH - 2 * MARGIN) / size.real, 1), LEAST_SCALE)
    width = max(WIDTH, size.real * scale + 2 * MARGIN)
    felt = complex(width, size.imag * scale + 2 * MARGIN)
    middle = HEADER * 1j + felt / 2
    table = svg.moved("".join(_table(scene, plan)), middle - (corner + size / 2) * scale, scale)
    hands, height = _hands(scene, width, top=HEADER + felt.imag + 0.5)
    notes = [
        each
        for note in _notes(scene)
        for each in wrap(note, int((width - 2 * MARGIN) / (TEXT * LETTER)))
    ]
    for at, note in enumerate(notes):
        hands += svg.label(note, complex(MARGIN, height + (at + 0.5) * LINE), TEXT, svg.MUTED)
    whole = complex(width, height + len(notes) * LINE + 0.45)
    shapes = (
        svg.box(whole / 2, whole, 0.4, svg.RAIL),
        svg.box(middle, felt, 0, svg.FELT),
        svg.label(scene.title, complex(MARGIN, HEADER / 2), 0.66, svg.WHITE, weight=700),
        svg.label(scene.status, complex(width - MARGIN, HEADER / 2), 0.56, svg.WHITE, "end"),
        table,
        hands,
    )
    return svg.document(whole, PIXELS, f"{scene.title}. {scene.status}", "".join(shapes))


def _bounds(plan: Plan) -> tuple[complex, complex]:
    """The top left corner and the size."""
    squares = plan.squares or [0j]
    across, down = [at.real for at in squares], [at.imag for at in squares]
    corner = complex(min(across), min(down))
    return corner - (0.5 + 0.5j), complex(max(across), max(down)) - corner + 1 + 1j


def _table(scene: Scene, plan: Plan) -> Iterator[str]:
    view = scene.view
    yield from (svg.line(link, svg.LINE, 0.07) for link in plan.links)
    plays = (move.action for move in reversed(view.moves) if isinstance(move.action, Play))
    newest = next((play.tile for play in plays), None)
    for first, second in plan.tiles:
        ring = Tile(first.pip, second.pip) == newest
        yield svg.tile(first, second, view.rules.max_pip, ring=ring)
    usable = []
    if view.turn is not None:
        usable = open_ends(view.ends, view.turn, own_only=view.phase in CHAINING)
    for end in view.ends:
        yield _end(end, plan.ends[end.letter], end in usable)
        if end.letter in plan.trains:
            yield _train_name(scene, end, plan.trains[end.letter])


def _end(end: End, at: complex, usable: bool) -> str:
    """Filled in if the player on turn may use it."""
    fill = svg.FELT if not usable else svg.ORANGE if end.due else svg.GOLD
    shapes = svg.circle(at, 0.44, fill, stroke=fill if usable else svg.LINE, stroke_width=0.05)
    size = 0.54 if len(end.letter) == 1 else 0.42
    shapes += svg.label(end.letter, at, size, svg.INK if usable else svg.MUTED, "middle", 700)
    return svg.element(
        "g", svg.element("title", f"{end.letter}={end.pip}") + shapes, data_end=end.letter
    )


def _train_name(scene: Scene, end: End, at: complex) -> str:
    _, name = scene.sheet._, train_owner(scene.sheet, end)
    if end.marked:
        name += " · " + _.pgettext("train", "marked")
    fill, ink = (svg.ORANGE, svg.INK) if end.marked else (svg.RAIL, svg.WHITE)
    plate = svg.box(at, complex(TRAIN_NAME - 0.9, 0.9), 0.45, fill)
    return plate + svg.label(name, at, 0.5, ink, "middle")


def _hands(scene: Scene, width: float, top: float) -> tuple[str, float]:
    """In as many columns as fit, and where they end."""
    view, _ = scene.view, scene.sheet._
    room = width - 2 * MARGIN
    columns = min(max(int(room / (NAME + max(view.hand_sizes) * PITCH + 0.5)), 1), 2)
    column, shapes = room / columns, ""
    for first in range(0, view.rules.players, columns):
        seats = range(view.rules.players)[first : first + columns]
        drawn = [_seat(scene, seat, column) for seat in seats]
        for at, (hand, _height) in enumerate(drawn):
            shapes += svg.moved(hand, complex(MARGIN + at * column, top))
        top += max(height for _hand, height in drawn)
    if scene.boneyard:
        tiles, height = _tiles(scene, scene.boneyard, room)
        name = svg.label(_("Boneyard"), 0.85j, TEXT, svg.MUTED)
        shapes, top = shapes + svg.moved(name + tiles, complex(MARGIN, top)), top + height
    return shapes, top


def _seat(scene: Scene, seat: int, room: float) -> tuple[str, float]:
    view, _ = scene.view, scene.sheet._
    hand: Sequence[Tile | None] = [None] * view.hand_sizes[seat]
    if seat in scene.hands:
        hand = sorted(scene.hands[seat], reverse=True)
    tiles, height = _tiles(scene, hand, room)
    colour = svg.GOLD if seat == view.turn else svg.WHITE
    name = svg.label(scene.sheet.seats[seat], 0.5j, 0.56, colour, weight=700)
    points = _.ngettext("{n} point", "{n} points", view.scores[view.rules.side(seat)])
    return name + svg.label(points, 1.22j, 0.48, svg.MUTED) + tiles, height


def _tiles(scene: Scene, tiles: Sequence[Tile | None], room: float) -> tuple[str, float]:
    """Upright, in rows, and their height. Those that can be played have a ring."""
    playable = {action.tile for action in scene.actions if isinstance(action, Play)}
    per_row, shapes = int((room - NAME) / PITCH), ""
    for at, tile in enumerate(tiles):
        row, place = divmod(at, per_row)
        if tile is None:
            shape = svg.face_down(0.5 + 1j)
        else:
            halves = Half(tile.high, 0.5 + 0.5j), Half(tile.low, 0.5 + 1.5j)
            shape = svg.tile(*halves, scene.view.rules.max_pip, ring=tile in playable)
        shapes += svg.moved(shape, complex(NAME + place * PITCH, row * ROW), HELD)
    return shapes, max(ceil(len(tiles) / per_row), 1) * ROW


def _notes(scene: Scene) -> Iterator[str]:
    view, _ = scene.view, scene.sheet._
    face_down = view.rules.draw != "none" and not scene.boneyard
    facts = (
        (_("Last move"), scene.last_move),
        (_("Boneyard"), str(view.boneyard) * face_down),
        (_.pgettext("label", "Count"), count_text(view)),
    )
    yield " · ".join(f"{name}: {text}" for name, text in facts if text)
    if view.rules.teams:
        yield f"{_('Partners')}: " + ", ".join(scene.sheet.sides)
    if scene.actions:
        yield f"{_('Legal')}: " + ", ".join(map(str, scene.actions))
    yield from scene.outcome
