"""The fields that `--json` prints. A release may add one, and never take one."""

import json

import pytest

from tests.support.commands import capicua
from tests.support.records import NOTED, WHOLE

PROMISED = {
    "check -": {
        "": "variant players date scores winners forfeits rounds warnings rules",
        "rounds": "number actions ending turn hands awards points scores hash verified",
        "rounds awards": "side seat reason points terms",
    },
    "advise -": {
        "": "round seat player best options",
        "options": "action reason close chance chance_error points points_error",
    },
    "review -": {
        "": "variant players decisions rounds without_moves",
        "players": "name decisions accuracy inaccuracies mistakes blunders deal_luck draw_luck",
        "decisions": """round at seat played best grade close reason loss chance chance_error
            chance_lost chance_lost_error points_lost points_lost_error""",
        "rounds": "number unknown chances",
    },
    "arena greedy random --deals 2 --workers 1": {
        "": """a b rules seed matches deals games margin win_rate points_a points_b wins ties losses
            stronger p_value""",
        "margin": "mean low high",
    },
    "arena greedy random easy --deals 2 --workers 1": {
        "": "rules seed matches deals games standings reports",
        "standings": "rank name rating margin points win_rate games wins ties losses",
        "standings rating": "mean low high",
        "reports": "a b games margin win_rate points_a points_b wins ties losses stronger p_value",
    },
}
RECORDS = {"check -": WHOLE, "advise -": NOTED.removesuffix("North: 2-0\n"), "review -": NOTED}


@pytest.mark.parametrize("command", PROMISED)
def test_a_command_prints_the_fields_that_it_did(command, monkeypatch):
    monkeypatch.setattr("capicua.review.advice.BUDGET", 20_000)
    ran = capicua(*command.split(), "--json", stdin=RECORDS.get(command, "").encode())
    for path, fields in PROMISED[command].items():
        part = json.loads(ran.out)
        for key in path.split():
            part = part[key][0] if isinstance(part[key], list) else part[key]
        assert part.keys() >= set(fields.split()), path
