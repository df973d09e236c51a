"""The worlds that a table can stand in: one folder each under static/worlds/."""

import json
import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from capicua.i18n import LANGUAGES
from capicua.i18n.catalogues import translator_for

FOLDER = Path(__file__).parent.parent / "static" / "worlds"
COOKIE = "world"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class World:
    id: str
    order: int
    color: str
    names: Mapping[str, str]
    blurbs: Mapping[str, str]

    def name(self, language: str) -> str:
        return self.names.get(language, self.names["en"])

    def blurb(self, language: str) -> str:
        return self.blurbs.get(language, self.blurbs["en"])


def discover() -> tuple[World, ...]:
    """Every world, the default first. A broken folder is logged and left out."""
    return _discover(FOLDER)


def chosen(cookies: Mapping[str, str]) -> World:
    """The world that a browser asked for, or the default."""
    worlds = discover()
    return next((world for world in worlds if world.id == cookies.get(COOKIE)), worlds[0])


@cache
def _discover(root: Path) -> tuple[World, ...]:
    worlds = []
    for folder in filter(Path.is_dir, root.iterdir()):
        try:
            worlds.append(_read(folder))
        except (OSError, ValueError) as error:
            log.warning("The world in %s is left out: %s", folder, error)
    return tuple(sorted(worlds, key=lambda world: (world.order, world.id)))


def _read(folder: Path) -> World:
    # The name goes into URLs and a cookie as it is.
    if not re.fullmatch(r"[a-z0-9-]+", folder.name):
        raise ValueError("a folder's name may have only a-z, 0-9 and hyphens")
    if not (folder / "world.css").is_file():
        raise ValueError("it has no world.css")
    match json.loads((folder / "world.json").read_text(encoding="utf-8")):
        case {
            "order": int(order),
            "color": str(color),
            "name": {"en": str()} as names,
            "blurb": {"en": str()} as blurbs,
            "sound": dict(),
        }:
            return World(folder.name, order, color, _translated(names), _translated(blurbs))
    raise ValueError("world.json needs order, color, sound, and a name and a blurb with 'en'")


def _translated(texts: Mapping[str, str]) -> dict[str, str]:
    """A world may bring its own translations. The others come from the catalogues."""
    english = texts["en"]
    catalogues = {language: translator_for(language).messages for language in LANGUAGES}
    found = {code: each[english][0] for code, each in catalogues.items() if english in each}
    return {**found, **texts}
