"""What the page of the ladders shows. It also runs in the browser."""

from dataclasses import dataclass

from capicua.bots.opponents import LADDERS, OPPONENTS, Ladder, Opponent, suggested
from capicua.server.progress.visit import Visit
from capicua.table.local_match import LOCAL_LEVELS


@dataclass(frozen=True)
class Climb:
    """How far the player has come on one ladder."""

    ladder: Ladder
    wins: int
    next: Opponent | None
    """None once all that can be played here are beaten."""


def values(visit: Visit) -> dict[str, object]:
    beaten = visit.progress.beaten
    absent = {
        each.id
        for each in OPPONENTS.values()
        if visit.serverless and each.level not in LOCAL_LEVELS
    }
    climbs = [
        Climb(
            ladder,
            sum(each.id in beaten for each in ladder.opponents),
            suggested(ladder, beaten, absent),
        )
        for ladder in LADDERS.values()
    ]
    wanted = (visit.query.get("world"), visit.world, *LADDERS)
    return {
        "climbs": climbs,
        "shown": next(world for world in wanted if world in LADDERS),
        "unfinished": next((climb.ladder for climb in climbs if climb.next), None),
        "beaten": beaten,
        "absent": absent,
    }
