"""What the lobby's templates need."""

import json
import re
from datetime import UTC, datetime
from functools import lru_cache, partial
from typing import Any

from fastapi import Request

from capicua.core.errors import RulesError
from capicua.core.rules import Rules
from capicua.core.variants import rules as preset
from capicua.i18n import Translator
from capicua.i18n.catalogues import translator_for
from capicua.i18n.rules import summary
from capicua.server.http.dependencies import services_of
from capicua.server.i18n import translator
from capicua.server.lobby.lobby_json import ListedTable, LobbyJson
from capicua.server.players.service import Player
from capicua.server.tables.service import RATED_CLOCK


async def lobby_values(
    request: Request, player: Player | None, *, shared: bool = False
) -> dict[str, Any]:
    lobby = await services_of(request).lobby.read(player, shared=shared)
    return {
        "lobby": lobby,
        "seconds": RATED_CLOCK,
        "others": _others(lobby),
        "moment": lambda seconds: datetime.fromtimestamp(int(seconds), UTC),
        "rules_of": lambda table: _read_rules(json.dumps(table["rules"])),
        "house_rules": partial(house_rules, translator(request).language),
    }


@lru_cache(maxsize=256)
def _read_rules(text: str) -> Rules:
    """Checking them is slow, and every open page asks for the same ones again."""
    return Rules(**json.loads(text))


@lru_cache(maxsize=256)
def house_rules(language: str, rules: Rules) -> str | None:
    """What the rules card says here, and not by the standard rules. `None` under those."""
    try:
        standard = preset(rules.variant, players=rules.players, teams=rules.teams)
    except RulesError:
        standard = preset(rules.variant)
    if rules == standard:
        return None
    _ = translator_for(language)
    usual = _sentences(_, standard)
    return " ".join(each for each in _sentences(_, rules) if each not in usual)


def _sentences(_: Translator, rules: Rules) -> list[str]:
    return [each for _heading, text in summary(_, rules) for each in re.split(r"(?<=\.) ", text)]


def _others(lobby: LobbyJson) -> dict[str, int]:
    """How many games wait for a player and how many are being played, without the reader's."""

    def count(tables: list[ListedTable]) -> int:
        return sum(not table["yours"] for table in tables)

    return {
        "waiting": count(lobby["tables"]) + len(lobby["queues"]),
        "playing": count(lobby["playing"]),
    }
