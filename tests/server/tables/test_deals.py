from collections import Counter
from hashlib import sha256

import pytest

from capicua import rules
from capicua.core.proof import Proof
from tests.support.clients import Guest, on_turn, play

pytestmark = pytest.mark.anyio


def digest(text):
    return sha256(text.encode()).hexdigest()


def hands_by_the_book(proof):
    """A two-player double-six deal, worked out with none of our code."""
    key = digest(":".join([proof["secret"], *proof["entropy"]]))
    tiles = [f"{high}-{low}" for high in range(7) for low in range(high + 1)]
    tiles.sort(key=lambda tile: digest(f"{key}:0:{tile}"))
    return [tiles[:7], tiles[7:14]]


async def test_each_deal_was_promised_before_the_entropy_that_went_into_it(site):
    ana, beto = await site.guest(), await site.guest()
    promise = (await ana.ok("GET", "/me"))["commitment"]
    waiting = await ana.create("me", "open", options={"rounds": 2}, entropy="ana-1")
    code, promises, hands = waiting["code"], [promise], {}
    assert waiting["deal"]["next"] == promise != (await ana.ok("GET", "/me"))["commitment"]
    promises.append((await beto.post(code, "join", entropy="beto-1"))["deal"]["next"])
    while (turn := await on_turn(code, [ana, beto]))[1]["status"] == "playing":
        player, table = turn
        number = table["view"]["round"]
        hands.setdefault((number, table["seat"]), table["view"]["hand"])
        assert table["deal"]["commitment"] == promises[number - 1]
        assert len(await ana.ok("GET", f"/tables/{code}/deals")) == number - 1
        await player.move(table, entropy=f"seat{table['seat']}-{number + 1}")

    proofs = await site.passer_by.ok("GET", f"/tables/{code}/deals")
    assert [digest(proof["secret"]) for proof in proofs] == promises
    assert [proof["entropy"] for proof in proofs] == [["ana-1", "beto-1"], ["seat0-2", "seat1-2"]]
    for number, proof in enumerate(proofs, 1):
        assert hands_by_the_book(proof) == proof["hands"] == [hands[number, 0], hands[number, 1]]
    rematch = await ana.post(code, "rematch")
    assert rematch["deal"]["next"] == turn[1]["deal"]["next"] not in promises


async def test_no_device_spends_the_secret_that_another_was_promised(site, cheap_passwords):
    phone, account = await site.guest(), {"username": "ana", "password": "doble seis"}
    promises = [(await phone.ok("POST", "/me/account", **account))["commitment"]]
    session = await site.passer_by.ok("POST", "/sessions", **account)
    promises.append(session["player"]["commitment"])
    tables = [await each.create("me", "open") for each in (phone, Guest(site, session["token"]))]
    assert [table["deal"]["next"] for table in tables] == promises
    assert promises[0] != promises[1]


async def test_a_quick_match_keeps_the_promise_made_to_each_stranger(lite):
    players, promises = [await lite.guest(), await lite.guest()], set()
    for number, player in enumerate(players):
        promises.add((await player.ok("GET", "/me"))["commitment"])
        place = await player.ok("POST", "/queue", variant="draw", entropy=f"mine-{number}")
    proof = (await play(place["table"], players))["deal"]["proof"]
    assert set(map(digest, proof["secret"].split("+"))) == promises
    assert set(proof["entropy"]) == {"mine-0", "mine-1"}
    [deal] = await lite.passer_by.ok("GET", f"/tables/{place['table']}/deals")
    assert hands_by_the_book(proof) == deal["hands"]


@pytest.mark.parametrize("varied", ["secret", "entropy"])
def test_every_tile_is_as_likely_in_every_place(varied):
    """Either the server's secret or one player's entropy is enough to make it so."""
    block, deals, seen = rules("block"), 5600, Counter()
    for n in range(deals):
        proof = Proof(str(n), ("", "")) if varied == "secret" else Proof("0", ("", str(n)))
        deal = proof.deal(block, 1)
        seen.update(enumerate((*deal.hands[0], *deal.hands[1], *deal.rest)))
    expected = deals / 28
    cells = [seen[place, tile] for place in range(28) for tile in block.tiles]
    chi_square = sum((count - expected) ** 2 / expected for count in cells) * 27 / 28
    # 729 degrees of freedom: a standard deviation of 38.
    assert abs(chi_square - 729) < 4 * 38
