"""Draws the picture that goes with a shared link: python -m scripts.link_preview"""

from io import BytesIO

from PIL import Image

from capicua.server.http.static_files import STATIC
from tests.support.browser import chromium

SIZE = {"width": 1200, "height": 630}
HALF = 104
# Each number's pips, as cells of a three by three grid.
PIPS = {1: "4", 3: "048", 5: "02468", 6: "012678"}


def tile(x: float, left: int, right: int, upright: bool = False) -> str:
    pips = (
        f'<circle cx="{side * HALF + 25 + cell % 3 * 27}" cy="{25 + cell // 3 * 27}" r="9.5"/>'
        for side, number in enumerate((left, right))
        for cell in map(int, PIPS[number])
    )
    place = f"translate({x + HALF} {-HALF / 2}) rotate(90)" if upright else f"translate({x} 0)"
    face = f'width="{2 * HALF}" height="{HALF}" rx="14"'
    return f"""<g transform="translate(4 8) {place}"><rect {face} fill="#0b2c28"/></g>
    <g transform="{place}" fill="#2b1d15"><rect {face} fill="#fff8e8"/>
    <rect x="{HALF - 1.5}" y="12" width="3" height="{HALF - 24}"/>
    <circle cx="{HALF}" cy="{HALF / 2}" r="7" fill="#e3a72f"/>{"".join(pips)}</g>"""


def picture() -> str:
    # The same number at both ends: a capicúa.
    line = tile(0, 3, 5) + tile(212, 5, 6) + tile(424, 6, 6, True) + tile(532, 6, 1)
    return f"""<body style="margin:0"><svg viewBox="0 0 1200 630" style="display:block">
    <rect width="1200" height="630" fill="#17574e"/>
    <rect x="22" y="22" width="1156" height="586" rx="26" fill="none" stroke="#efb846"
      stroke-width="4"/>
    <text x="600" y="222" text-anchor="middle" font-family="Georgia, serif" font-weight="bold"
      font-size="150" fill="#fff8e8">Capicúa</text>
    <g transform="rotate(-3 600 420) translate(124 372)">{line}{tile(744, 1, 3)}</g></svg>"""


if __name__ == "__main__":
    with chromium(shell=True) as browser:
        page = browser.new_page(viewport=SIZE)
        page.set_content(picture())
        image = Image.open(BytesIO(page.screenshot())).convert("RGB")
    image.quantize(64).save(STATIC / "icons" / "link-preview.png", optimize=True)
