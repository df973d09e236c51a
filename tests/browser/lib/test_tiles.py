import io
import itertools
import math

import pytest
from PIL import Image, ImageDraw

DRAW = """async ({pairs, half, turn, style}) => {
  const { createTile, setPipStyle } = await import("/static/js/lib/tile.js");
  setPipStyle(style);
  const sheet = document.createElement("div");
  sheet.style.cssText = `display: flex; flex-wrap: wrap; --half: ${half}px; --turn: ${turn}deg`;
  for (const pair of pairs) {
    const tile = createTile(...pair);
    tile.style.cssText += `rotate: ${turn}deg; margin: 0.6em 4px`;
    sheet.append(tile);
  }
  document.body.replaceChildren(sheet);
}"""


def draw(page, pairs, half=80, turn=0, style="plain"):
    """A grey picture of each tile, as it lies on the screen."""
    page.evaluate(DRAW, {"pairs": pairs, "half": half, "turn": turn, "style": style})
    boxes = page.eval_on_selector_all(".tile", "all => all.map(t => t.getBoundingClientRect())")
    screen = Image.open(io.BytesIO(page.screenshot())).convert("L")
    return [
        screen.crop([round(box[side]) for side in ("left", "top", "right", "bottom")])
        for box in boxes
    ]


def dark_spots(picture):
    spots = picture.point(lambda grey: 255 * (grey < 140))
    count = 0
    while (at := spots.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(spots, (at % spots.width, at // spots.width), 0)
        count += 1
    return count


def halves(tile):
    """The two halves of a horizontal tile, without its edge and its divider."""
    side, edge = tile.height, math.ceil(tile.height * 0.07)
    return [tile.crop((x + edge, edge, x + side - edge, side - edge)) for x in (0, side)]


@pytest.mark.parametrize(
    ("half", "style", "highest"), [(80, "plain", 15), (48, "colour", 15), (24, "plain", 9)]
)
def test_the_pips_can_be_counted_on_the_screen(studio, half, style, highest):
    pairs = [[pips, highest - pips] for pips in range(highest + 1)]
    tiles = draw(studio, pairs, half, style=style)
    assert {tile.size for tile in tiles} == {(2 * half, half)}
    assert [[dark_spots(part) for part in halves(tile)] for tile in tiles] == pairs


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_the_light_stays_overhead(studio, turn):
    (tile,) = draw(studio, [[0, 0]], turn=turn)
    x = tile.width // 4
    assert tile.getpixel((x, 1)) > tile.getpixel((x, tile.height - 2)) + 40


def test_numerals_stand_upright_whichever_way_the_tile_lies(studio):
    def ink(turn):
        (tile,) = draw(studio, [[7, 7]], turn=turn, style="numerals")
        marks = tile.crop((10, 10, 70, 70)).point(lambda grey: grey < 140).tobytes()
        return {at for at, mark in enumerate(marks) if mark}

    for one, other in itertools.pairwise(map(ink, (0, 90, 180, 270))):
        assert len(one & other) > 0.7 * len(one | other)


def test_only_six_and_nine_are_underlined(studio):
    draw(studio, [[pips, pips] for pips in range(16)], style="numerals")
    for part in ("::before", "::after"):
        lines = studio.eval_on_selector_all(
            ".tile",
            "(all, part) => all.map(t => getComputedStyle(t, part).textDecorationLine)",
            part,
        )
        assert [pips for pips, line in enumerate(lines) if line == "underline"] == [6, 9]


def test_big_sets_are_coloured_unless_the_player_chose(studio):
    shown = studio.evaluate("""async () => {
      const { setPipStyle, showSet } = await import("/static/js/lib/tile.js");
      return [["auto", 6], ["auto", 9], ["plain", 12], ["numerals", 6]].map(([style, set]) => {
        setPipStyle(style);
        showSet(set);
        return document.documentElement.dataset.pips;
      });
    }""")
    assert shown == ["plain", "colour", "plain", "numerals"]


def test_an_impossible_half_is_refused(studio):
    with pytest.raises(Exception, match="0 to 15 pips, not 16"):
        draw(studio, [[16, 0]])
