"""What a page that keeps its own match is told."""

import re
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest

from capicua import VARIANTS, Round, rules
from capicua.bots import bot
from capicua.notation import read_record
from capicua.server.local.engine.addresses import Addresses
from capicua.server.local.engine.dispatch import HANDLERS
from capicua.table.local_match import LocalMatch
from capicua.table.network_hints import sampled_holders
from tests.support.local import Device
from tests.support.site import Page

SHARED = "shared=on&name1=Ana&name2=Beto&bot3=on"


def strings(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    return {s for each in value for s in strings(each)} if isinstance(value, list) else {str(value)}


def tiles_in(answer):
    return {tile for text in strings(answer) for tile in re.findall(r"\b\d+-\d+\b", text)}


@pytest.mark.parametrize("game", VARIANTS)
def test_a_shared_device_shows_a_hand_only_to_its_holder_on_turn(game):
    device = Device()
    table = device.start(f"game={game}&{SHARED}")[-1]
    covers = 0
    while not table["sheet"]:
        hands = LocalMatch.read(device.saved).table.match.round.hands
        hidden = {str(t) for seat, hand in enumerate(hands) if seat != table["seat"] for t in hand}
        assert tiles_in(table["view"]) & hidden == set()
        turn = table["view"]["turn"]
        if table["seat"] is None:
            covers += 1
            assert device.call("match.look", seat=int(turn == 0))[0]["seat"] is None
            [table] = device.call("match.look", seat=turn)
            assert set(table["view"]["hand"]) == set(map(str, hands[turn]))
        else:
            assert table["seat"] == turn
            table = device.act(table)[-1]
    assert covers > 1
    assert table["seat"] is None


def test_a_match_against_the_computer_to_its_record():
    device = Device()
    table = device.start("game=draw&level=hard&target=30")[-1]
    assert "no round has been finished" in device.reply("replay.open")["detail"]
    while table["status"] == "playing":
        seq, tables = table["seq"], device.act(table)
        table = tables[-1]
        assert [each["seq"] for each in tables] == list(range(seq + 1, table["seq"] + 1))
    opened = device.call("replay.open")
    record = read_record(opened["record"])
    assert list(record.winners) == table["winners"] == opened["replay"]["winners"]
    assert all(round_.verified for round_ in record.rounds)
    assert len(device.call("replay.round", number=1)["steps"]) == len(record.rounds[0].actions) + 1
    assert (device.card["finished"], device.card["scores"]) == (True, table["view"]["scores"])


def test_a_move_from_a_tab_that_is_behind_changes_nothing():
    device = Device("es")
    table = device.start("game=block")[-1]
    device.act(table)
    saved, action = device.saved, table["view"]["legal_actions"][0]
    reply = device.reply("match.act", seat=0, seq=table["seq"], action=action)
    assert (list(reply), device.saved) == (["detail"], saved)
    assert "mesa" in reply["detail"]


@pytest.mark.parametrize(
    ("query", "path", "said"),
    [
        ("game=block&hand_size=20", "/new", "Tiles in a hand"),
        ("shared=on&name1=Ana&name2=+ana", "/pass-and-play", "Two players are called"),
        ("shared=on&bot1=on&bot2=on", "/pass-and-play", "at least one person"),
        (f"shared=on&name1={'a' * 31}", "/pass-and-play", "at most 30 characters"),
    ],
)
def test_a_refused_choice_leads_to_its_form_with_the_reason(query, path, said):
    device = Device()
    form = urlsplit(device.call("match.start", query=query)["form"])
    assert (form.path, device.saved) == (path, "")
    assert set(parse_qsl(query)) <= set(parse_qsl(form.query))
    assert said in device.call("form", path=path, query=form.query)


@pytest.mark.parametrize(
    ("path", "last", "levels", "chosen"),
    [
        ("/", "medium", "easy medium network", "medium"),
        ("/", "hard", "easy hard network", "hard"),
        ("/", "master", "easy medium network", "network"),
        ("/new", "expert", "easy medium hard network", "network"),
    ],
)
def test_the_network_has_the_top_place_and_the_first_screen_has_three(path, last, levels, chosen):
    device = Device()
    assert "no form" in device.reply("form", path="/")["detail"]
    device.engine.addresses = Addresses("stored")
    page = Page(SimpleNamespace(text=device.call("form", path=path, last=f"level={last}")))
    assert [each["value"] for each in page.all("input", name="level")] == levels.split()
    assert page.fields["level"] == chosen


@pytest.mark.parametrize("game", VARIANTS)
def test_a_hint_is_the_networks_move_with_a_reason_that_claims_no_search(game):
    device = Device()
    table = device.start(f"game={game}&level=easy")[-1]
    for _ in range(3):
        view = LocalMatch.read(device.saved).table.view(0)
        [hint] = device.call("hint.options")["options"]
        assert hint["action"] == str(bot("network").choose(view))
        assert re.search("likely deals|[{}]|^$", hint["reason"]) is None
        table = device.call("match.act", seat=0, seq=table["seq"], action=hint["action"])[-1]
        if table["sheet"]:
            break


def test_who_has_what_adds_up_and_follows_a_pass():
    device = Device()
    table = device.start("game=partnership&level=easy")[-1]
    while not (
        passes := [m for m in table["view"]["moves"] if m["action"] == "pass" and m["seat"]]
    ):
        table = device.act(table)[-1]
    view = LocalMatch.read(device.saved).table.view(0)
    tiles, seat = device.call("hint.tiles")["tiles"], passes[0]["seat"]
    totals = [sum(chances) for chances in zip(*tiles.values(), strict=True)]
    assert totals == pytest.approx([0, *view.hand_sizes[1:]])
    ends = view.moves[table["view"]["moves"].index(passes[0])].ends
    lacked = [tile for tile in view.unseen if any(end.pip in tile for end in ends)]
    assert {tiles[str(tile)][seat] for tile in lacked} == {0}


def test_who_has_what_does_not_rank_tiles_with_the_same_evidence():
    view = Round.deal(rules("block", lead="lot"), 1).view(0)
    assert [chances[1] for chances in sampled_holders(view).values()] == pytest.approx([1 / 3] * 21)


@pytest.mark.parametrize("query", [f"players=3&{SHARED}", "daily=2026-01-01"])
def test_there_is_no_hint_against_other_people(query):
    device = Device()
    device.start(query)
    assert 'id="advice"' not in device.call("match.open")["html"]
    for name in ("hint.options", "hint.tiles"):
        assert "against the computer" in device.reply(name)["detail"]


def test_a_name_stays_text():
    device, name = Device(), '"><a href="/x">'
    query = f"shared=on&players=2&name1={name}"
    assert '<a href="/x' not in device.call("form", path="/pass-and-play", query=query)
    assert device.start(query)[-1]["seats"][0]["name"] == name
    assert '<a href="/x' not in device.call("match.open")["html"]


@pytest.mark.parametrize("name", [*HANDLERS, "other"])
def test_nonsense_is_refused_or_answered_and_never_a_fault(name):
    for value in ("", "-1", "99", "٣", "x" * 5000, "game=x&players=\ud800"):
        for query in (None, "game=draw", SHARED):
            device = Device()
            if query:
                device.start(query)
            fields = dict.fromkeys(
                ("seat", "seq", "action", "number", "query", "path", "last"), value
            )
            assert device.reply(name, **fields).keys() in (
                {"detail"},
                {"answer", "saved", "entries"},
            )
