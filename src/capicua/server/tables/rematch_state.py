"""How a rematch stands for one reader. The finished table's summary and the room both show it."""

from typing import Literal

from typing_extensions import TypedDict

from capicua.i18n import N_, Translator
from capicua.server.players.service import Player
from capicua.server.tables.event_log import EventLog
from capicua.table.state import NAMELESS, Status, Table

State = Literal[
    "wanted",
    "asked",
    "accepted",
    "declined",
    "you-declined",
    "removed",
    "withdrawn",
    "you-withdrew",
    "lapsed",
    "begun",
    "begun-without-you",
    "over",
]
Button = Literal["ask", "accept", "go", "watch", "see"]

# What each state says, and the button that it gives to a player of the match before.
_SHOWN: dict[State, tuple[str, Button | None]] = {
    "wanted": (N_("{name} wants a rematch."), "accept"),
    "asked": (N_("You asked for a rematch."), "go"),
    "accepted": (N_("You accepted the rematch."), "go"),
    "declined": (N_("{name} declined the rematch."), "go"),
    "you-declined": (N_("You declined the rematch."), "accept"),
    "removed": (N_("{name} removed you from the rematch."), None),
    "withdrawn": (N_("{name} withdrew the offer of a rematch."), "ask"),
    "you-withdrew": (N_("You withdrew the offer of a rematch."), "ask"),
    "lapsed": (N_("The offer of a rematch has expired."), "ask"),
    "begun": (N_("The rematch has begun."), "go"),
    "begun-without-you": (N_("The rematch has begun without you."), "watch"),
    "over": (N_("The rematch is over."), "see"),
}


class RematchJson(TypedDict):
    code: str
    status: Status
    state: State
    name: str
    """Of the player whom `text` names."""
    text: str
    button: Button | None


async def rematch_json(
    _: Translator, event_log: EventLog, rematch: Table, reader: Player | None
) -> RematchJson:
    state, who = _state(rematch, reader)
    name = NAMELESS if who is None else (await event_log.people([who]))[who].shown
    text, button = _SHOWN[state]
    return {
        "code": rematch.code,
        "status": rematch.status,
        "state": state,
        "name": name,
        "text": _(text, name=name),
        "button": button,
    }


def _state(rematch: Table, reader: Player | None) -> tuple[State, int | None]:
    """With the id of the player who brought it about."""
    host, departure = rematch.setup.host_id, rematch.departure_of(reader)
    is_host = reader is not None and reader.id == host
    if rematch.match:
        return "over" if rematch.ending else "begun-without-you" if departure else "begun", host
    if rematch.closed and rematch.closed.why == "expired":
        return "lapsed", host
    if rematch.closed:
        return "you-withdrew" if is_host else "withdrawn", host
    if departure:
        return "removed" if departure.why == "removed" else "you-declined", host
    if rematch.seat_of(reader) is None:
        return "wanted", host
    for other in reversed(rematch.departures):
        if other.why == "declined" and rematch.seats[other.seat].kind == "open":
            return "declined", other.player_id
    return "asked" if is_host else "accepted", host
