"""The browser's check of a deal, run in Node against deals that the engine made."""

import random
from copy import deepcopy
from hashlib import sha256

import pytest

from capicua import rules
from capicua.core.match import start_match
from capicua.core.proof import Proof
from capicua.core.variants import VARIANTS
from capicua.table.shared_deals import SharedDeals
from capicua.table.stored import deal_json
from capicua.table.view_json import view_json
from capicua.tournaments.duplicate_rules import duplicate_rules
from tests.support import node

SECRET, MINE = "5f" * 32, "my-chance"


def run(name, calls):
    return node.call(f"fairness/{name}.js", name, calls)


def dealt(table, secret=SECRET, entropy=None, rounds=1, kind="human"):
    """The arguments of `verify` for each of the first rounds of an honest match."""
    proof = Proof(secret, entropy or (MINE, *[""] * (table.players - 1)))
    match, chance = start_match(table, proof.deal), random.Random(1)
    while len(match.rounds) < rounds and match.winners is None:
        match = match.apply(chance.choice(match.legal_actions()))
    seats = [{"kind": "human"}] + [{"kind": kind}] * (table.players - 1)
    revealed = {"commitment": proof.commitment, "secret": secret, "entropy": list(proof.entropy)}
    return [
        [
            {"rules": table.as_dict(), "seats": seats, "seat": 0},
            view_json(round_.view(0)),
            revealed | {"round": round_.number},
            {"promise": proof.commitment.split("+")[0], "entropy": MINE, "taken": True},
        ]
        for round_ in match.rounds
    ]


def test_honest_deals_of_every_game_are_verified():
    tables = [*map(rules, VARIANTS), rules("draw", players=3, lead="lot", later_leads="lot")]
    calls = [call for table in tables for call in dealt(table, rounds=2)]
    assert run("verify", calls) == ["verified"] * len(calls)


@pytest.mark.parametrize(
    "options",
    [
        {"redeal": "no-double", "hand_size": 2},
        {"redeal": "five-doubles", "hand_size": 7, "players": 4},
        {"redeal": "four-doubles", "hand_size": 7, "players": 4},
        {"redeal": "five-doubles-or-suit", "hand_size": 7, "players": 4},
    ],
)
def test_redeals_are_followed(options):
    table, plain = rules("block", **options), rules("block", **options | {"redeal": "never"})
    proofs = [Proof(str(n), (MINE, *[""] * (table.players - 1))) for n in range(150)]
    redealt = [each.secret for each in proofs if each.deal(table, 1) != each.deal(plain, 1)]
    calls = [dealt(table, secret)[0] for secret in redealt[:3]]
    assert set(run("verify", calls)) == {"verified"}


def test_a_long_suit_alone_is_redealt():
    kozel, no_suits = rules("kozel", players=4), rules("kozel", players=4, redeal="five-doubles")
    proofs = (Proof(str(n), (MINE, "", "", "")) for n in range(2000))
    secret = next(each.secret for each in proofs if each.deal(kozel, 1) != each.deal(no_suits, 1))
    assert run("verify", dealt(kozel, secret)) == ["verified"]


@pytest.mark.parametrize(
    "table",
    [
        rules("gaple", players=5),
        rules("draw", turned_up=True, lead="lot"),
        rules("mexican-train", max_pip=6, players=3, centre_from="hand"),
        rules("chicken-foot", max_pip=6, hand_size=2, centre_from="highest"),
    ],
    ids=lambda table: table.variant,
)
def test_a_first_tile_that_came_from_the_shuffle_is_checked(table):
    calls = [call for secret in range(8) for call in dealt(table, str(secret), rounds=2)]
    assert set(run("verify", calls)) == {"verified"}
    other_tile, other_seat = deepcopy(calls[0]), deepcopy(calls[0])
    other_tile[1]["layout"][0]["tile"] = other_tile[1]["layout"][1]["tile"]
    other_seat[1]["moves"][0]["seat"] ^= 1
    assert run("verify", [other_tile, other_seat]) == ["wrong-tiles"] * 2


def test_each_way_to_cheat_is_caught():
    draw = rules("draw", lead="lot", target=500)
    [honest] = dealt(draw)

    def changed(part, **changes):
        call = deepcopy(honest)
        call[part] |= changes
        return call

    round_ = honest[1]
    swapped = [laid | {"seat": 1 - laid["seat"]} for laid in round_["layout"]]
    first, *later = round_["moves"]
    cheats = {
        "wrong-secret": [
            changed(2, secret="60" * 32),
            changed(2, round=2),
            [*dealt(draw, "another secret")[0][:3], honest[3]],
            dealt(draw, f"{SECRET}+picked", kind="bot")[0],
            dealt(draw, f"{SECRET}+picked", rounds=2)[1],
            dealt(draw, entropy=(MINE, "picked"), kind="bot")[0],
            dealt(draw, entropy=(MINE, "", "picked"))[0],
        ],
        "wrong-tiles": [
            changed(2, entropy=[MINE, "claimed"]),
            changed(1, layout=swapped),
            changed(1, moves=[first | {"seat": 1 - first["seat"]}, *later]),
            changed(1, moves=[move for move in round_["moves"] if move["action"] != "draw"]),
        ],
        "dropped": [dealt(draw, entropy=("picked", ""))[0]],
    }
    for verdict, calls in cheats.items():
        assert run("verify", calls) == [verdict] * len(calls)


def test_without_this_devices_chance_a_deal_is_not_called_verified():
    [[table, round_, proof, pledge]] = dealt(rules("block"))
    calls = [
        [table, round_, proof, None],
        [table, round_, proof, {"promise": pledge["promise"]}],
        [table, round_, proof, {"promise": pledge["promise"], "entropy": "never arrived"}],
        [table | {"seat": None}, round_, proof, pledge],
    ]
    assert run("verify", calls) == ["consistent"] * len(calls)


def test_an_accounts_other_device_raises_no_alarm_and_excuses_no_broken_promise():
    block, promised = rules("block"), dealt(rules("block"))[0][3]

    def verdict(secret, entropy, username="ana"):
        [[table, round_, proof, _]] = dealt(block, secret, (entropy, ""))
        table["seats"][0]["username"] = username
        return run("verify", [[table, round_, proof, promised]])[0]

    assert verdict(SECRET, MINE) == "verified"
    assert verdict(SECRET, "laptop") == "elsewhere"
    assert verdict(SECRET, "laptop", username=None) == "dropped"
    for username in ("ana", None):
        assert verdict("ticket+stranger", "laptop", username) == "wrong-secret"
    assert verdict("ticket+stranger", MINE) == verdict("picked", "laptop") == "wrong-secret"


def shared(variant):
    """The arguments of `verifyShared` for the second deal of an honest duplicate round."""
    table = duplicate_rules(rules(variant), 2)
    deals = SharedDeals("seed", sha256(f"theirs:{MINE}".encode()).hexdigest())
    proofs = [deals.proof(number, table.players) for number in (1, 2)]
    match = start_match(table, lambda _, number: proofs[number - 1].deal(table, number))
    while match.winners is None:
        match = match.apply(match.legal_actions()[0])
    seen = [{"view": view_json(match.round.view(0))}, deal_json(match.round.dealt)]
    return [
        {
            "secrets": [proof.secret for proof in proofs],
            "entropy": [{"value": "theirs"}, {"value": MINE}],
        },
        2,
        [each | {"rules": table.as_dict()} for each in seen],
        {"promises": [proof.commitment for proof in proofs], "entropy": MINE, "taken": True},
    ]


def test_a_duplicate_deal_is_verified_once_open_and_only_if_honest():
    honest = list(map(shared, VARIANTS))
    sealed, swapped, added, shown, dropped, watched = (shared("block") for _ in range(6))
    sealed[0]["secrets"].pop()
    swapped[0]["secrets"].reverse()
    added[0]["entropy"].append({"value": "after the draw"})
    shown[2][1]["hands"].reverse()
    dropped[3]["entropy"] = "left out"
    watched[3] = {"promises": watched[3]["promises"]}
    calls = [sealed, swapped, added, shown, dropped, watched, *honest]
    assert node.call("fairness/verify.js", "verifyShared", calls) == [
        *(None, "wrong-secret", "wrong-tiles", "wrong-tiles", "dropped", "consistent"),
        *["verified"] * len(honest),
    ]
