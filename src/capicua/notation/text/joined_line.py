"""Turns the tiles of a Line, which may be written either way round, so that they join."""

from capicua.core.errors import NotationError, PositionError
from capicua.core.laying import Chain, check_in_set, joins, possible_leads
from capicua.core.rules import Rules
from capicua.core.tiles import Tile


def joined_line(rules: Rules, written: Chain) -> Chain:
    """As it is written, if that joins; or else turned in the one way that gives its ends."""
    tiles = [Tile(*pair) for pair in written]
    for at, tile in enumerate(tiles):
        check_in_set(rules, tile)
        if tile in tiles[:at]:
            raise PositionError("{tile} is on the table twice", tile=tile)
    if not written or possible_leads(rules, written):
        return written
    line, *others = _turnings(rules, written)
    for other in others:
        for at in (0, -1):
            if line[at] != other[at]:
                raise NotationError(
                    "{tile} may lie as {one} or as {other}; write each tile as it lies",
                    tile=tiles[at],
                    one="[{}|{}]".format(*line[at]),
                    other="[{}|{}]".format(*other[at]),
                )
    return line


def _turnings(rules: Rules, written: Chain) -> list[Chain]:
    """A line that joins for each way that its first and last tiles can lie."""
    # Each with whether its last tile may still be the lead, from which all the others grew.
    lines = [([way], True) for way in (written[0], written[0][::-1])]
    for pair in written[1:]:
        longer: dict[object, tuple[Chain, bool]] = {}
        for line, may_be_lead in lines:
            for way in (pair, pair[::-1]):
                leads = may_be_lead and joins(rules, way[0], line[-1][::-1])
                if leads or joins(rules, line[-1][1], way):
                    longer.setdefault((line[0], way, leads), ([*line, way], leads))
        if not longer:
            last = lines[0][0][-1]
            raise PositionError(
                "{tile} does not join {before}, which leaves {pip} open",
                tile=Tile(*pair),
                before=Tile(*last),
                pip=last[1],
            )
        lines = list(longer.values())
    return [line for line, _ in lines]
