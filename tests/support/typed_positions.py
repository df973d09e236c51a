"""The kept records that start from a position, as people type them."""

from pathlib import Path


def kept(name):
    path = Path(__file__).parents[1] / "notation" / "data" / f"format-3-{name}.dom"
    return path.read_text(encoding="utf-8")
