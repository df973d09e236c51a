"""A challenge as JSON, for one of its two players."""

from typing import Literal

from typing_extensions import TypedDict

from capicua.i18n import N_, Translator
from capicua.i18n.names import game_title
from capicua.server.db.database import AnyRow
from capicua.table.private import Private

OPEN_SECONDS = 180

Status = Literal["open", "accepted", "declined", "withdrawn", "expired"]

_FOR_SENDER: dict[Status, str] = {
    "open": N_("Waiting for {name} to answer your challenge."),
    "accepted": N_("{name} accepted your challenge."),
    "declined": N_("{name} declined your challenge."),
    "withdrawn": N_("You withdrew your challenge to {name}."),
    "expired": N_("{name} did not answer your challenge in time."),
}


class ChallengeJson(TypedDict):
    id: str
    status: Status
    sent: bool
    """Whether the reader sent it. `name` and `username` are the other player's."""
    name: str
    username: str | None
    variant: str
    clock: int | None
    rated: bool
    left: float
    """In seconds, while it is open."""
    table: str | None
    text: Private[str]
    terms: Private[str]


def status_at(row: AnyRow, now: float) -> Status:
    stored: Status = row.status
    return "expired" if stored == "open" and now - row.created_at >= OPEN_SECONDS else stored


def challenge_json(_: Translator, row: AnyRow, reader_id: int, now: float) -> ChallengeJson:
    sent, status = row.sender_id == reader_id, status_at(row, now)
    name = row.recipient if sent else row.sender
    username = row.recipient_username if sent else row.sender_username
    terms = (
        game_title(_, row.variant),
        _("Rated") if row.rated else _("Unrated"),
        _("{n} s a turn", n=row.clock) if row.clock else _("No clock"),
    )
    # Anyone can take any name, but not another's username.
    known_as = f"{name} (@{username})" if username else name
    return ChallengeJson(
        id=row.id,
        status=status,
        sent=sent,
        name=name,
        username=username,
        variant=row.variant,
        clock=row.clock,
        rated=row.rated,
        left=round(row.created_at + OPEN_SECONDS - now, 1) if status == "open" else 0,
        table=row.table_code,
        text=_(_FOR_SENDER[status], name=name)
        if sent
        else _("{name} challenges you.", name=known_as),
        terms=" · ".join(terms),
    )
