"""What the page of the ladders shows. It also runs in the browser."""

from dataclasses import dataclass

from capicua.bots.opponents import LADDERS, Ladder, Opponent, suggested
from capicua.server.progress.visit import Visit
from capicua.table.levels import SEARCHING_LEVELS, level_names


@dataclass(frozen=True)
class Climb:
    """How far the player has come on one ladder."""

    ladder: Ladder
    wins: int
    next: Opponent | None
    """None once all are beaten."""


def values(visit: Visit) -> dict[str, object]:
    beaten = visit.progress.beaten
    climbs = [
        Climb(
            ladder,
            sum(each.id in beaten for each in ladder.opponents),
            suggested(ladder, beaten),
        )
        for ladder in LADDERS.values()
    ]
    wanted = (visit.query.get("world"), visit.world, *LADDERS)
    return {
        "climbs": climbs,
        "shown": next(world for world in wanted if world in LADDERS),
        "unfinished": next((climb.ladder for climb in climbs if climb.next), None),
        "beaten": beaten,
        "level_names": level_names(visit.words, visit.searches),
        "played_by_network": () if visit.searches else SEARCHING_LEVELS,
    }
