"""What every page of one tournament is given."""

import math
import re
from base64 import b64encode
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from capicua.core.errors import CapicuaError
from capicua.i18n import Translator
from capicua.server.errors import NotInvited, status_of
from capicua.server.http.dependencies import services_of
from capicua.server.http.forms import error_text
from capicua.server.http.links import qr_svg, shareable_url
from capicua.server.http.network import is_loopback
from capicua.server.http.rendering import render
from capicua.server.i18n import translator
from capicua.server.players.service import Player
from capicua.server.tournaments.name_list.words import folded, people_in
from capicua.server.tournaments.stored import StoredTournament
from capicua.tournaments.ranking.matchpoints import own_percentages
from capicua.tournaments.state import Entrant, Result, Round, Side, Table

# Names the entry that a phone made without an account. It grants nothing.
ENTRANT_COOKIE = "entrant"


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def _name_order(name: str) -> str:
    """Alphabetical, but with "Pair 2" before "Pair 10"."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), folded(name))


def result_text(result: Result | None) -> str:
    """What a form keeps of the result that it was drawn with."""
    return f"{result.scores}{result.absent}" if result else ""


@lru_cache(maxsize=512)
def qr_image(url: str) -> str:
    return "data:image/svg+xml;base64," + b64encode(qr_svg(url)).decode()


def refusal_json(request: Request, error: CapicuaError) -> Response:
    return JSONResponse({"detail": error_text(request, error)}, status_of(error))


def is_stranger(request: Request, player: Player | None) -> bool:
    closed = services_of(request).context.settings.invitation_only
    return closed and not (player and player.member)


def check_admitted(request: Request, stored: StoredTournament, player: Player | None) -> None:
    """A room's pages are open to whoever is in it. An online tournament is the club's own."""
    if stored.state.settings.venue != "room" and is_stranger(request, player):
        raise NotInvited


@dataclass(frozen=True)
class TournamentView:
    request: Request
    stored: StoredTournament
    player: Player | None

    @property
    def path(self) -> str:
        return f"/tournaments/{self.stored.code}"

    @cached_property
    def words(self) -> Translator:
        return translator(self.request)

    @cached_property
    def url(self) -> str:
        """As other devices reach it."""
        return shareable_url(self.request, self.path)

    @property
    def unreachable(self) -> bool:
        return is_loopback(urlsplit(self.url).hostname or "")

    @property
    def join_url(self) -> str:
        return f"{self.url}/join?key={self.stored.entry_key}"

    @property
    def staff(self) -> bool:
        return self.stored.state.is_staff(self.player.id if self.player else None)

    @cached_property
    def me(self) -> Entrant | None:
        state, noted = self.stored.state, self.request.cookies.get(ENTRANT_COOKIE)
        linked = state.entrant_of(self.player.id) if self.player else None
        return linked or next((e for e in state.entrants.values() if str(e.id) == noted), None)

    @cached_property
    def drawn(self) -> set[int]:
        """The entrants who are in some round."""
        return {id for round in self.stored.state.rounds for id in round.entrants}

    @property
    def begun(self) -> bool:
        """Whether the standings say anything yet."""
        return self.stored.state.finished or any(t.result for _, t in self.stored.state.tables())

    def name(self, id: int) -> str:
        entrant = self.stored.state.entrants.get(id)
        return (entrant and entrant.name) or self.words("Entrant {n}", n=id)

    def side(self, side: Side) -> str:
        return " & ".join(map(self.name, side))

    def by_name(self, ids: set[int] | None = None) -> list[Entrant]:
        entrants = self.stored.state.entrants.values()
        chosen = (each for each in entrants if ids is None or each.id in ids)
        return sorted(chosen, key=lambda each: _name_order(each.name))

    def places(self, round: Round) -> list[tuple[int, Table | None]]:
        """Everyone in the round by name, with their table. A bye has none."""
        tables = {id: table for table in round.tables for id in table.entrants}
        return [(each.id, tables.get(each.id)) for each in self.by_name(round.entrants)]

    def people(self, round: Round) -> list[tuple[str, Table | None]]:
        """As `places`, but each of a pair is found under their own name."""
        pairs, found = self.stored.state.settings.entrant_size == 2, []
        for id, table in self.places(round):
            two = people_in(self.name(id)) if pairs else [self.name(id)]
            found += [(" / ".join(two[at:] + two[:at]), table) for at in range(len(two))]
        return sorted(found, key=lambda each: _name_order(each[0]))

    def unseated(self, round: Round) -> list[Entrant]:
        seated = round.entrants - set(round.byes)
        return self.by_name({each.id for each in self.stored.state.active} - seated)

    def table_path(self, round: Round, table: Table) -> str:
        """Within the tournament's path. It holds the table's key."""
        key = self.stored.table_key(round.number, table.number)
        return f"/rounds/{round.number}/tables/{table.number}?key={key}"

    def own_deals(self, round: Round) -> dict[int, float]:
        """In duplicate, the reader's percentage on each deal of a round that is over."""
        return own_percentages(self.stored.state.settings, round, self.me.id) if self.me else {}

    def seconds_left(self, round: Round) -> int | None:
        now = services_of(self.request).context.now()
        left = round.seconds_left if round.ends_at is None else max(round.ends_at - now, 0)
        return None if left is None else math.ceil(left)

    def render(self, template: str, status: int = 200, **values: object) -> Response:
        state = self.stored.state
        shared = {
            "view": self,
            "stored": self.stored,
            "state": state,
            "settings": state.settings,
            "player": self.player,
            "staff": self.staff,
            "organiser": self.player is not None and self.player.id == state.organiser,
            "me": self.me,
            "room": state.settings.venue == "room",
            "latest": state.rounds[-1] if state.rounds else None,
            "now": services_of(self.request).context.now(),
            "moment": moment,
            "qr_image": qr_image,
            "result_text": result_text,
        }
        return render(self.request, f"tournaments/{template}", status, **shared | values)
