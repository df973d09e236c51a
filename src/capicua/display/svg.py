"""The shapes of a picture, in units of half a tile.

They use no ids and no style sheet, which several pictures on one page would share.
"""

from html import escape

from capicua.core.tiles import Tile
from capicua.display.placing import Half

FELT, RAIL, LINE = "#1d6249", "#154836", "#7fb39e"
IVORY, EDGE, BACK, INK = "#fbf6e9", "#8d8672", "#c9bd9c", "#22201c"
RING = "#f5a800"
WHITE, MUTED, GOLD, ORANGE = "#ffffff", "#b9d8ca", "#ffd45e", "#ff9d66"
# A colour for each number, as big sets have.
COLOURS = """#55524a #1668c9 #1c7f35 #c9231f #8a4b16 #3b3fb8 #b35c00 #a3279f
    #0b7479 #6b2bc4 #cf3f0c #64690a #0a7796 #c4166b #44618a #7c5f2c""".split()
MOST_PIPS = 9

_CORNERS = (-1 - 1j, 1 + 1j, 1 - 1j, -1 + 1j)
# For a half of a tile that lies east to west. An odd number adds the middle.
_PIPS = (*_CORNERS, -1j, 1j, -1, 1)
_FONT = "system-ui, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif"


def element(name: str, inside: str = "", **attributes: str | float) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else _number(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


def document(size: complex, pixels: float, title: str, shapes: str) -> str:
    """`pixels` is the size of the unit."""
    return element(
        "svg",
        element("title", escape(title)) + shapes,
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        width=round(size.real * pixels),
        height=round(size.imag * pixels),
        viewBox=f"0 0 {_number(size.real)} {_number(size.imag)}",
        font_family=_FONT,
        style="max-width:100%;height:auto",
    )


def moved(shapes: str, to: complex, scale: float = 1) -> str:
    place = f"translate({_number(to.real)} {_number(to.imag)}) scale({_number(scale)})"
    return element("g", shapes, transform=place)


def box(middle: complex, size: complex, radius: float, fill: str, **more: str | float) -> str:
    corner = middle - size / 2
    sides = dict(x=corner.real, y=corner.imag, width=size.real, height=size.imag)
    return element("rect", "", **sides, rx=radius, fill=fill, **more)


def circle(at: complex, radius: float, fill: str, **more: str | float) -> str:
    return element("circle", "", cx=at.real, cy=at.imag, r=radius, fill=fill, **more)


def line(points: list[complex], colour: str, width: float) -> str:
    path = " ".join(f"{_number(at.real)},{_number(at.imag)}" for at in points)
    style = dict(fill="none", stroke=colour, stroke_linejoin="round")
    return element("polyline", "", points=path, stroke_width=width, **style)


def label(
    text: str, at: complex, size: float, colour: str, anchor: str = "start", weight: int = 400
) -> str:
    """Level with `at`. It is set large and scaled down, since browsers round small font sizes."""
    style = dict(font_size=20, font_weight=weight, y=7)
    return moved(
        element("text", escape(text), fill=colour, text_anchor=anchor, **style), at, size / 20
    )


def tile(first: Half, second: Half, max_pip: int, *, ring: bool = False) -> str:
    """Face up. Larger sets than double-nine have numerals, since their pips are hard to count."""
    middle, along = (first.at + second.at) / 2, second.at - first.at
    size = complex(0.9 + abs(along.real), 0.9 + abs(along.imag))
    shapes = box(
        middle,
        size,
        0.14,
        IVORY,
        stroke=RING if ring else EDGE,
        stroke_width=0.15 if ring else 0.03,
    )
    shapes += line([middle - along * 0.34j, middle + along * 0.34j], EDGE, 0.04)
    for pip, at in (first, second):
        colour = INK if max_pip <= 6 else COLOURS[pip]
        at += (middle - at) * 0.05
        if max_pip > MOST_PIPS:
            shapes += label(str(pip), at, 0.54, colour, "middle", 700)
            continue
        spots = [*_PIPS[: pip - pip % 2], *[0] * (pip % 2)]
        shapes += "".join(circle(at + spot * along * 0.24, 0.088, colour) for spot in spots)
    name = str(Tile(first.pip, second.pip))
    return element("g", element("title", name) + shapes, data_tile=name)


def face_down(middle: complex) -> str:
    """Upright."""
    frame = box(middle, 0.56 + 1.56j, 0.08, "none", stroke=EDGE, stroke_width=0.04)
    return box(middle, 0.9 + 1.9j, 0.14, BACK) + frame


def _number(value: float) -> str:
    return f"{round(value, 4) + 0:g}"
