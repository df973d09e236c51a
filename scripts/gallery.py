"""Photograph real games for the README: python -m scripts.gallery"""

import io
import tempfile
import uuid
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page

from capicua import rules
from capicua.server.http import worlds
from tests.support.browser import DESKTOP, chromium, visitor
from tests.support.servers import serve

IMAGES = Path(__file__).parents[1] / "docs" / "images"
LIMIT = 400_000
PHONE = {"width": 390, "height": 760}
# A game for each world in turn, and how many tiles to wait for.
GAMES = [("partnership", 13), ("draw", 10), ("block", 9), ("cuban", 15), ("all-fives", 10)]


def middle_game(page: Page, server: str, variant: str, laid: int) -> str:
    """Play until it is our turn, with `laid` tiles down and some in hand. Gives the code."""

    def ask(path: str, data: object = None) -> Any:
        method = "GET" if data is None else "POST"
        return page.request.fetch(
            f"/api/v1/{path}",
            method=method,
            data=data,
            headers={"Origin": server},
            fail_on_status_code=True,
        ).json()

    ask("guests", {"name": "Ana"})
    seats = ["me"] + ["bot:hard"] * (rules(variant).players - 1)
    for _ in range(50):
        table = ask("tables", {"variant": variant, "seats": seats})
        path = f"tables/{table['code']}"
        while (view := table["view"])["round"] == 1 and table["status"] == "playing":
            actions = view["legal_actions"]
            if not actions:
                page.wait_for_timeout(50)
                table = ask(path)
            elif len(view["layout"]) >= laid and 3 <= len(view["hand"]) <= 7 and "@" in actions[0]:
                return str(table["code"])
            else:
                move = {"seq": table["seq"], "id": uuid.uuid4().hex, "action": actions[0]}
                table = ask(f"{path}/actions", move)
    raise RuntimeError(f"No round of {variant} lasted for {laid} tiles")


def photograph(
    browser: Browser, server: str, world: str, screen: dict[str, int], variant: str, laid: int
) -> Image.Image:
    options = {"base_url": server, "device_scale_factor": 2, "reduced_motion": "reduce"}
    with visitor(browser, screen, **options) as page:
        page.context.add_cookies([{"name": worlds.COOKIE, "value": world, "url": server}])
        page.goto(f"/t/{middle_game(page, server, variant, laid)}")
        page.locator("[data-laid]").first.wait_for()
        page.wait_for_load_state("networkidle")
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def side_by_side(pictures: list[Image.Image], gap: int = 36) -> Image.Image:
    width, height = pictures[0].size
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), radius=44, fill=255)
    row = Image.new("RGBA", (len(pictures) * (width + gap) - gap, height))
    for index, picture in enumerate(pictures):
        row.paste(picture, (index * (width + gap), 0), corners)
    return row


def save(picture: Image.Image, name: str, width: int) -> None:
    file = IMAGES / f"{name}.webp"
    picture.thumbnail((width, width), Image.Resampling.LANCZOS)
    picture.save(file, quality=88, method=6)
    size = file.stat().st_size
    if size > LIMIT:
        raise RuntimeError(f"{file} has {size:,} bytes, and the limit is {LIMIT:,}")
    print(f"{file}: {size:,} bytes")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(folder, rate_limits="off") as server,
        chromium() as browser,
    ):
        save(photograph(browser, server.url, "classic", DESKTOP, "partnership", 12), "table", 1920)
        phones = [
            photograph(browser, server.url, world.id, PHONE, *GAMES[index % len(GAMES)])
            for index, world in enumerate(worlds.discover())
        ]
        save(side_by_side(phones), "worlds", 2400)


if __name__ == "__main__":
    main()
