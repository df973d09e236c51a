"""Tournaments: entries, draws, results and the log."""

from typing import Annotated, Any

from fastapi import Query, Response

from capicua.server.errors import Refusal
from capicua.server.http.api import api_router, plain_json
from capicua.server.http.dependencies import OptionalPlayer, RequiredPlayer, ServicesDep
from capicua.server.http.schemas import documented
from capicua.server.players.service import Player
from capicua.server.tournaments import bodies
from capicua.server.tournaments.dependencies import TournamentDep
from capicua.server.tournaments.service import check_staff
from capicua.server.tournaments.stored import StoredTournament
from capicua.server.tournaments.tournament_json import (
    EnteredJson,
    TournamentEventJson,
    TournamentJson,
    TournamentSummaryJson,
    log_json,
    summary_json,
    tournament_json,
)
from capicua.tournaments import events

# Shorter than a stopping server waits for its requests.
WAIT_SECONDS = 5

ONE = "/tournaments/{code}"
ROUND = ONE + "/rounds/{n}"
TABLE = ROUND + "/tables/{m}"
WHOLE: dict[str, Any] = {"response_model": documented(TournamentJson)}
SUMMARIES: dict[str, Any] = {"response_model": documented(list[TournamentSummaryJson])}

router = api_router("tournaments")


def _answer(services: ServicesDep, stored: StoredTournament, player: Player | None) -> Response:
    asker = player.id if player else None
    return plain_json(tournament_json(stored, asker, services.context.now()))


async def _as_staff(
    services: ServicesDep, stored: StoredTournament, player: Player, event: events.Event
) -> Response:
    changed = await services.tournaments.as_staff(stored.code, player, event)
    return _answer(services, changed, player)


@router.post("/tournaments", **WHOLE)
async def create_tournament(
    body: bodies.NewTournament, services: ServicesDep, player: RequiredPlayer
) -> Response:
    """You are its organiser."""
    chosen = body.model_dump(exclude={"variant", "options"})
    stored = await services.tournaments.create(player, body.variant, body.options or {}, **chosen)
    return _answer(services, stored, player)


@router.get("/tournaments", **SUMMARIES)
async def listed_tournaments(services: ServicesDep) -> Response:
    """The unfinished ones that their organisers have listed, soonest first."""
    return plain_json(list(map(summary_json, await services.tournaments.listed())))


@router.get("/me/tournaments", **SUMMARIES)
async def own_tournaments(services: ServicesDep, player: RequiredPlayer) -> Response:
    """Those that you run, help at or are entered in."""
    return plain_json(list(map(summary_json, await services.tournaments.of_player(player))))


@router.get(ONE, **WHOLE)
async def get_tournament(
    stored: TournamentDep, services: ServicesDep, player: OptionalPlayer, after: int | None = None
) -> Response:
    """Anyone who has its code may look. If `after` is its `seq`, waits a little for a change."""
    if after == stored.state.seq:
        stored = await services.tournaments.log.wait(stored.code, stored.state.seq, WAIT_SECONDS)
    return _answer(services, stored, player)


@router.patch(ONE, **WHOLE)
async def change_tournament(
    body: bodies.TournamentChanges,
    player: RequiredPlayer,
    stored: TournamentDep,
    services: ServicesDep,
) -> Response:
    """Change its settings, add a round, finish it or reopen it."""
    chosen = body.model_dump(exclude_unset=True)
    return _answer(
        services, await services.tournaments.update(stored.code, player, **chosen), player
    )


@router.delete(ONE, status_code=204)
async def delete_tournament(
    player: RequiredPlayer, stored: TournamentDep, services: ServicesDep
) -> None:
    """With its log, for good."""
    await services.tournaments.delete(stored.code, player)


@router.get(ONE + "/log", response_model=documented(list[TournamentEventJson]))
async def tournament_log(
    player: RequiredPlayer,
    stored: TournamentDep,
    services: ServicesDep,
    after: Annotated[int, Query(ge=-1, lt=2**31)] = -1,
) -> Response:
    """Up to 500 changes after that `seq`, oldest first. For the organiser and helpers."""
    check_staff(stored.state, player)
    return plain_json(await log_json(services.context.db, stored, after))


@router.post(ONE + "/helpers", **WHOLE)
async def become_helper(
    body: bodies.HelperKey, player: RequiredPlayer, stored: TournamentDep, services: ServicesDep
) -> Response:
    """With the key that the organiser gave you."""
    changed = await services.tournaments.add_helper(stored.code, player, body.key)
    return _answer(services, changed, player)


@router.delete(ONE + "/helpers", **WHOLE)
async def dismiss_helpers(
    player: RequiredPlayer, stored: TournamentDep, services: ServicesDep
) -> Response:
    """All of them. Their key changes."""
    return _answer(
        services, await services.tournaments.dismiss_helpers(stored.code, player), player
    )


@router.post(ONE + "/entrants", response_model=documented(EnteredJson))
async def add_entrant(
    player: RequiredPlayer,
    stored: TournamentDep,
    services: ServicesDep,
    body: bodies.NewEntrant | None = None,
) -> Response:
    """In a room, the staff enter a name. Online, or with a key, you enter yourself."""
    body = body or bodies.NewEntrant()
    if stored.state.settings.venue == "room" and body.key is None:
        (id,) = await services.entries.add(stored.code, player, [body.name])
    else:
        id = await services.entries.join(stored.code, player, body.name, body.key)
    return plain_json({"id": id})


@router.patch(ONE + "/entrants/{id}", **WHOLE)
async def change_entrant(
    id: int,
    body: bodies.EntrantChanges,
    player: RequiredPlayer,
    stored: TournamentDep,
    services: ServicesDep,
) -> Response:
    """Rename, withdraw, come back, or announce an absence or a bye for the next round."""
    changed = await services.entries.update(stored.code, player, id, **body.model_dump())
    return _answer(services, changed, player)


@router.delete(ONE + "/entrants/{id}", **WHOLE)
async def remove_entrant(
    id: int, player: RequiredPlayer, stored: TournamentDep, services: ServicesDep
) -> Response:
    """One who is in no round yet."""
    return _answer(services, await services.entries.remove(stored.code, player, id), player)


@router.post(ONE + "/rounds", **WHOLE)
async def pair_round(
    player: RequiredPlayer,
    stored: TournamentDep,
    services: ServicesDep,
    body: bodies.NewRound | None = None,
) -> Response:
    """Pair the next round, once every table has a result."""
    changed = await services.tournaments.pair(stored.code, player, body.round if body else None)
    return _answer(services, changed, player)


@router.delete(ROUND, **WHOLE)
async def undo_round(
    n: int, player: RequiredPlayer, stored: TournamentDep, services: ServicesDep
) -> Response:
    """The last one, while it has no result."""
    return await _as_staff(services, stored, player, events.Unpaired(n))


@router.post(ROUND + "/swap", **WHOLE)
async def swap_entrants(
    n: int, body: bodies.Swap, player: RequiredPlayer, stored: TournamentDep, services: ServicesDep
) -> Response:
    """Two entrants take each other's places."""
    return await _as_staff(services, stored, player, events.Swapped(n, body.first, body.second))


@router.post(ROUND + "/clock", **WHOLE)
async def change_round_clock(
    n: int,
    body: bodies.ClockChange,
    player: RequiredPlayer,
    stored: TournamentDep,
    services: ServicesDep,
) -> Response:
    """`start` with no minutes resumes, or starts from the tournament's."""
    seconds = None if body.minutes is None else body.minutes * 60
    event: events.Event = events.ClockPaused(n)
    if body.action == "start":
        event = events.ClockStarted(n, seconds)
    elif body.action == "extend":
        if seconds is None:
            raise Refusal("say how many minutes to add")
        event = events.ClockExtended(n, seconds)
    return await _as_staff(services, stored, player, event)


@router.post(ROUND + "/tables", **WHOLE)
async def add_table(
    n: int,
    body: bodies.ExtraTable,
    player: RequiredPlayer,
    stored: TournamentDep,
    services: ServicesDep,
) -> Response:
    """Seat entrants who have no table, such as a latecomer and the one with the bye."""
    sides = tuple(map(tuple, body.sides))
    return await _as_staff(services, stored, player, events.TableAdded(n, sides))


@router.put(TABLE, **WHOLE)
async def enter_result(
    n: int,
    m: int,
    body: bodies.TableScores,
    player: RequiredPlayer,
    stored: TournamentDep,
    services: ServicesDep,
) -> Response:
    """Enter, confirm or correct a table's result."""
    return await _as_staff(services, stored, player, events.Scored(n, m, body.result))


@router.delete(TABLE + "/result", **WHOLE)
async def clear_result(
    n: int, m: int, player: RequiredPlayer, stored: TournamentDep, services: ServicesDep
) -> Response:
    """Drop a table's result, or what its players reported."""
    return await _as_staff(services, stored, player, events.Cleared(n, m))


@router.put(TABLE + "/report", **WHOLE)
async def report_result(
    n: int,
    m: int,
    body: bodies.TableReport,
    player: OptionalPlayer,
    stored: TournamentDep,
    services: ServicesDep,
) -> Response:
    """The players' own result, for the staff to confirm. It needs only the table's key."""
    changed = await services.tournaments.report(stored.code, n, m, body.key, body.result)
    return _answer(services, changed, player)
