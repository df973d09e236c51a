"""A tournament as JSON, for the one who is asking. Keys go only to those who hand them out."""

from dataclasses import asdict
from typing import Any, TypedDict, cast

from capicua.server.db.database import Database
from capicua.server.players import store as players
from capicua.server.tournaments import store
from capicua.server.tournaments.stored import StoredTournament
from capicua.tournaments.ranking.standings import Criterion
from capicua.tournaments.settings import Format, Margin, RankedBy, Venue
from capicua.tournaments.state import Attendance, Round, Status, Table

LOG_PAGE = 500


class TieBreakJson(TypedDict):
    by: Criterion
    other: int
    own: float | None
    others: float | None


class StandingJson(TypedDict):
    rank: int
    id: int
    name: str
    withdrawn: bool
    played: int
    wins: int
    draws: int
    byes: int
    forfeits: int
    margin: int
    points: int
    matchpoints: float | None
    tie_break: TieBreakJson | None


class EntrantJson(TypedDict):
    id: int
    name: str
    accounts: int
    withdrawn: bool
    next_round: Attendance


class ReportedJson(TypedDict):
    scores: list[int]
    absent: list[int]


class PairingJson(TypedDict):
    number: int
    sides: list[list[int]]
    finished: bool
    """In duplicate its `scores` and `winners` then wait for the round's last table."""
    scores: list[int] | None
    winners: list[int] | None
    absent: list[int]
    report: ReportedJson | None
    code: str | None
    key: str | None


class TournamentRoundJson(TypedDict):
    number: int
    tables: list[PairingJson]
    byes: list[int]
    ends_at: float | None
    seconds_left: float | None


class TournamentRoleJson(TypedDict):
    organiser: bool
    staff: bool
    entrant: int | None
    helper_key: str | None
    entry_key: str | None
    partner_key: str | None


class TournamentSummaryJson(TypedDict):
    code: str
    name: str
    variant: str
    format: Format
    venue: Venue
    status: Status
    starts_at: float | None
    entries_open: bool
    entrant_count: int


class TournamentJson(TournamentSummaryJson):
    seq: int
    now: float
    rules: dict[str, Any]
    margin: Margin
    ranked_by: RankedBy
    planned_rounds: int | None
    listed: bool
    clock: int | None
    minutes: int | None
    pause: int | None
    deals: int | None
    you: TournamentRoleJson
    entrants: list[EntrantJson]
    rounds: list[TournamentRoundJson]
    standings: list[StandingJson]


class EnteredJson(TypedDict):
    id: int


class TournamentEventJson(TypedDict):
    seq: int
    kind: str
    at: float
    by: str | None
    data: dict[str, Any]


def summary_json(stored: StoredTournament) -> TournamentSummaryJson:
    settings = stored.state.settings
    return {
        "code": stored.code,
        "name": settings.name,
        "variant": settings.rules.variant,
        "format": settings.format,
        "venue": settings.venue,
        "status": stored.state.status,
        "starts_at": settings.starts_at,
        "entries_open": settings.entries_open,
        "entrant_count": len(stored.state.active),
    }


def tournament_json(stored: StoredTournament, player: int | None, now: float) -> TournamentJson:
    state, settings = stored.state, stored.state.settings
    keys = state.is_staff(player) and settings.venue == "room"
    return {
        **summary_json(stored),
        "seq": state.seq,
        "now": now,
        "rules": settings.rules.as_dict(),
        "margin": settings.margin,
        "ranked_by": settings.ranked_by,
        "planned_rounds": stored.planned_rounds,
        "listed": settings.listed,
        "clock": settings.clock,
        "minutes": settings.minutes,
        "pause": settings.pause,
        "deals": settings.deals,
        "you": _role(stored, player, keys),
        "entrants": [
            {
                "id": each.id,
                "name": each.name,
                "accounts": len(each.players),
                "withdrawn": each.withdrawn,
                "next_round": each.attends(len(state.rounds) + 1),
            }
            for each in state.entrants.values()
        ],
        "rounds": [_round(stored, round, keys) for round in state.rounds],
        "standings": [cast(StandingJson, asdict(each)) for each in stored.standings],
    }


def _role(stored: StoredTournament, player: int | None, keys: bool) -> TournamentRoleJson:
    state, entrant = stored.state, stored.state.entrant_of(player)
    organiser = player is not None and player == state.organiser
    partner_key = None
    online = state.settings.venue == "online"
    if online and entrant and len(entrant.players) < state.settings.entrant_size:
        partner_key = stored.partner_key(entrant.id)
    return {
        "organiser": organiser,
        "staff": state.is_staff(player),
        "entrant": entrant.id if entrant else None,
        "helper_key": stored.helper_key if organiser else None,
        "entry_key": stored.entry_key if keys else None,
        "partner_key": partner_key,
    }


def _round(stored: StoredTournament, round: Round, keys: bool) -> TournamentRoundJson:
    return {
        "number": round.number,
        "tables": [
            _table(table, stored.table_key(round.number, table.number) if keys else None)
            for table in round.tables
        ],
        "byes": list(round.byes),
        "ends_at": round.ends_at,
        "seconds_left": round.seconds_left,
    }


def _table(table: Table, key: str | None) -> PairingJson:
    result, report = table.result, table.report
    return {
        "number": table.number,
        "sides": list(map(list, table.sides)),
        "finished": result is not None,
        "scores": list(result.scores) if result and not table.sealed else None,
        "winners": list(result.winners or ()) if result and not table.sealed else None,
        "absent": list(result.absent) if result else [],
        "report": {"scores": [*report.scores], "absent": [*report.absent]} if report else None,
        "code": table.code,
        "key": key,
    }


async def log_json(db: Database, stored: StoredTournament, after: int) -> list[TournamentEventJson]:
    rows = await store.event_rows(db, stored.id, after, LOG_PAGE)
    ids = {row.data["by"] for row in rows} - {None}
    names = {row.id: row.name for row in await players.names(db, ids)}
    sealed = {each.number for each in stored.state.rounds if stored.state.results_sealed(each)}
    return [
        {
            "seq": row.seq,
            "kind": row.kind,
            "at": row.data["at"],
            "by": names.get(row.data["by"]),
            "data": _shown(row.data, row.data.get("round") in sealed),
        }
        for row in rows
    ]


def _shown(data: dict[str, Any], sealed: bool) -> dict[str, Any]:
    """Less the accounts' ids, the seed, and duplicate's sealed totals and points deal by deal."""
    hidden = {"at", "by", "player", "players", "seed", "table_rules"}
    if sealed:
        hidden |= {"scores", "winners"}
    return {
        name: _shown(value, sealed) if isinstance(value, dict) else value
        for name, value in data.items()
        if name not in hidden and not (name == "deals" and isinstance(value, list))
    }
