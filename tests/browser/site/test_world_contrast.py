"""WCAG AA in every world, against the pixels that the browser paints, textures included."""

import io

import numpy as np
import pytest
from PIL import Image

from capicua.server.http import worlds

TEXT, GRAPHIC = 4.5, 3
ON_PANELS = ["on-panel", "on-panel-soft", "highlight", "alert"]
TEXT_ON = {
    "panel": ON_PANELS,
    "panel-raised": ON_PANELS,
    "highlight": ["on-highlight"],
    "surface": ["on-cloth", "highlight"],
    "rack": ["on-panel", "highlight"],
}

# Lays out every ground, and gives each one's box and the colours that are drawn on it.
PAINT = """async ({world, textOn}) => {
  const { createTile } = await import("/static/js/lib/tile.js");
  await (await import("/static/js/site/worlds.js")).setWorld(world);
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const rgb = (colour) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  };
  document.body.replaceChildren();
  document.body.className = "";
  document.body.style.cssText = "display: flex; flex-wrap: wrap; gap: 20px; --half: 100px";
  const grounds = {};
  for (const [name, inks] of Object.entries(textOn)) {
    const ground = document.body.appendChild(document.createElement("div"));
    ground.style.cssText = "width: 200px; height: 160px";
    if (["surface", "rack"].includes(name)) ground.className = name;
    else ground.style.background = `var(--${name})`;
    const style = getComputedStyle(ground);
    const colours = inks.map((ink) => [ink, rgb(style.getPropertyValue(`--${ink}`))]);
    grounds[name] = { ground, inks: Object.fromEntries(colours) };
  }
  for (const style of ["plain", "colour", "numerals"]) {
    for (const state of ["tile", "tile-dim"]) {
      const holder = document.body.appendChild(document.createElement("div"));
      holder.dataset.pips = style;
      const inks = {};
      for (let pips = 0; pips <= 15; pips++) {
        const tile = holder.appendChild(createTile(pips, pips));
        tile.classList.add(state);
        inks[pips] = rgb(getComputedStyle(tile.querySelector(".tile-left")).fill);
        tile.remove();
      }
      const ground = holder.appendChild(document.createElement("span"));
      ground.classList.add("tile", state);
      grounds[`${state} ${style}`] = { ground, inks };
    }
  }
  const sheet = document.getElementById("world").href;
  await Promise.all(["cloth", "ornament", "rack", "face"].map((name) =>
    Object.assign(new Image(), { src: new URL(`${name}.svg`, sheet) }).decode()));
  return Object.entries(grounds).map(([name, { ground, inks }]) =>
    [name, ground.getBoundingClientRect(), inks]);
}"""


def luminance(colours):
    shares = np.asarray(colours) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


def contrast(ink, ground):
    """Against all but the worst hundredth of the ground's pixels: a vein, a hairline."""
    ratios = (luminance(ink) + 0.05) / (luminance(ground) + 0.05)
    return np.percentile(np.maximum(ratios, 1 / ratios), 1)


def test_the_formula_gives_the_known_ratios():
    assert contrast([0, 0, 0], [[255, 255, 255]]) == pytest.approx(21)
    assert contrast([255, 255, 255], [[0x76] * 3]) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("world", [world.id for world in worlds.discover()])
def test_text_and_pips_meet_aa(studio, world):
    grounds = studio.evaluate(PAINT, {"world": world, "textOn": TEXT_ON})
    screen = np.asarray(Image.open(io.BytesIO(studio.screenshot())).convert("RGB"))
    weak = []
    for name, box, inks in grounds:
        left, top, right, bottom = (round(box[side]) for side in ("left", "top", "right", "bottom"))
        edge = 20 if name in TEXT_ON else 12
        pixels = screen[top + edge : bottom - edge : 2, left + edge : right - edge : 2]
        needed = GRAPHIC if name.endswith("colour") else TEXT
        ratios = {ink: contrast(colour, pixels) for ink, colour in inks.items()}
        weak += [f"{ink} on {name}: {ratio:.2f}" for ink, ratio in ratios.items() if ratio < needed]
    assert weak == []
