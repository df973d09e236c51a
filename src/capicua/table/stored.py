"""Events as a log stores them. What a release has written here must always read."""

from typing import Any, NamedTuple, TypedDict

from capicua.core.doubles import Lead
from capicua.core.layouts import Laid
from capicua.core.moves import Phase
from capicua.core.opening import Midway, Opening
from capicua.core.shuffle import Deal
from capicua.core.tiles import MAX_PIP, Tile, tile_set
from capicua.table import events
from capicua.table.deals import Dealt, StartPosition
from capicua.table.events import Event, NewRating, Occupant
from capicua.table.state import Schedule

_TILES = {str(tile): tile for tile in tile_set(MAX_PIP)}
_CLASSES: dict[str, type[Event]] = {each.kind: each for each in events.KINDS}


class StoredEvent(NamedTuple):
    seq: int
    kind: str
    at: float
    seat: int | None
    action: str | None
    action_id: str | None
    data: dict[str, Any]


class DealJson(TypedDict):
    hands: list[list[str]]
    rest: list[str]
    lot: int


def store_event(event: Event) -> StoredEvent:
    data: dict[str, Any] = {}
    if isinstance(event, events.SeatsChanged):
        data["seats"] = {str(n): _occupant_json(each) for n, each in event.seats.items()}
    match event:
        case events.Opened(secret=secret, position=position, rematch_of=rematch_of):
            preface = position and position_json(position)
            data.update(secret=secret, preface=preface, rematch_of=rematch_of)
            data.update(schedule=event.schedule and list(event.schedule))
        case events.Acted(entropy=entropy):
            data.update(entropy=entropy)
        case events.TimedOut(counted=counted):
            data.update(strike=counted)
        case events.TookBack(moves=moves):
            data.update(moves=moves)
        case events.Forfeited(why=why) | events.Closed(why=why):
            data.update(why=why)
        case events.RematchAsked(code=code):
            data.update(code=code)
    if event.dealt:
        data.update(deal=deal_json(event.dealt.deal), next_secret=event.dealt.next_secret)
    data["ratings"] = list(map(list, event.ratings))
    action = event.action if isinstance(event, events.Moved) else None
    action_id = event.action_id if isinstance(event, events.Acted) else None
    given = {name: value for name, value in data.items() if value}
    return StoredEvent(event.seq, event.kind, event.at, event.seat, action, action_id, given)


def read_event(stored: StoredEvent) -> Event:
    kind, data = _CLASSES[stored.kind], stored.data
    fields: dict[str, Any] = {"seq": stored.seq, "at": stored.at, "seat": stored.seat}
    if "seats" in data:
        fields["seats"] = {int(n): _read_occupant(each) for n, each in data["seats"].items()}
    match kind:
        case events.Opened:
            position = read_position(data["preface"]) if "preface" in data else None
            fields.update(
                secret=data["secret"], position=position, rematch_of=data.get("rematch_of")
            )
            if "schedule" in data:
                fields["schedule"] = Schedule(*data["schedule"])
        case events.Acted:
            fields.update(
                action=stored.action, action_id=stored.action_id, entropy=data.get("entropy")
            )
        case events.TimedOut:
            fields.update(action=stored.action, counted="strike" in data)
        case events.TookBack:
            fields.update(moves=data.get("moves", 0))
        case events.Forfeited | events.Closed:
            fields.update(why=data.get("why"))
        case events.RematchAsked:
            fields.update(code=data["code"])
    if "deal" in data:
        fields["dealt"] = Dealt(read_deal(data["deal"]), data["next_secret"])
    if "ratings" in data:
        fields["ratings"] = tuple(NewRating(*each) for each in data["ratings"])
    return kind(**fields)


def deal_json(deal: Deal) -> DealJson:
    """Tile by tile, so that a match outlives a change of shuffle."""
    hands = [list(map(str, hand)) for hand in deal.hands]
    return {"hands": hands, "rest": list(map(str, deal.rest)), "lot": deal.lot}


def read_deal(stored: DealJson) -> Deal:
    hands = tuple(tuple(_TILES[name] for name in hand) for hand in stored["hands"])
    return Deal(hands, tuple(_TILES[name] for name in stored["rest"]), stored["lot"])


def position_json(position: StartPosition) -> dict[str, Any]:
    number, scores, lead, layout, midway, taken, ties = position.opening
    start: dict[str, Any] = {"round": number, "scores": list(scores), "lead": _lead_json(lead)}
    if taken or ties:
        start |= {"taken": taken, "ties": ties}
    if layout:
        start["layout"] = [
            [laid.inner, laid.outer, laid.end, laid.parent and str(laid.parent)] for laid in layout
        ]
    if midway:
        sets = {"passed": list(map(sorted, midway.passed)), "markers": sorted(midway.markers)}
        start["midway"] = midway._asdict() | sets | {"phase": midway.phase.value}
    return start | {"deal": deal_json(position.deal), "actions": list(position.actions)}


def _lead_json(lead: Lead) -> dict[str, Any]:
    usual = {"seat": lead.seat, "by_double": lead.by_double, "earned": lead.earned}
    return usual if lead == Lead(lead.seat, lead.by_double, lead.earned) else lead._asdict()


def read_position(stored: dict[str, Any]) -> StartPosition:
    layout = tuple(
        Laid(Tile(inner, outer), inner, outer, end, parent and _TILES[parent])
        for inner, outer, end, parent in stored.get("layout", ())
    )
    midway = _read_midway(**stored["midway"]) if "midway" in stored else None
    lead = Lead(**stored["lead"])
    taken, ties = stored.get("taken", 0), stored.get("ties", 0)
    opening = Opening(stored["round"], tuple(stored["scores"]), lead, layout, midway, taken, ties)
    return StartPosition(opening, read_deal(stored["deal"]), tuple(stored["actions"]))


def _read_midway(phase: str, passed: list[list[int]], markers: list[int], **rest: Any) -> Midway:
    sets = tuple(map(frozenset, passed))
    return Midway(phase=Phase(phase), passed=sets, markers=frozenset(markers), **rest)


def _occupant_json(occupant: Occupant) -> dict[str, Any]:
    if occupant.player_id is None:
        return {"bot": occupant.bot} if occupant.bot else {}
    rest = {"reserved": True} if occupant.reserved else {"entropy": occupant.entropy}
    return {"player": occupant.player_id, **rest}


def _read_occupant(stored: dict[str, Any]) -> Occupant:
    reserved, entropy = stored.get("reserved", False), stored.get("entropy", "")
    return Occupant(stored.get("player"), stored.get("bot"), reserved, entropy)
