"""A match as one device keeps it."""

import json

import pytest

from capicua import VARIANTS, CapicuaError, rules
from capicua.table.local_match import Header, LocalMatch
from tests.support.programs import ROOT

KEPT = ROOT / "tests" / "data" / "0.2.0" / "local-match.jsonl"
FORMAT_3 = ROOT / "tests" / "data" / "local-match-format-3.jsonl"
FORMAT_4 = FORMAT_3.with_name("local-match-format-4.jsonl")


def started(variant="draw", people=("Ana",), level="hard", seed="1"):
    game = rules(variant)
    names = [*people, *[None] * (game.players - len(people))]
    return LocalMatch.start(Header("CODE", game.as_dict(), names, seed), level, now=0)


def played(match, until):
    while not until((match := list(match.play_on(0))[-1]).table):
        match = match.act(match.table.turn, str(match.table.match.legal_actions()[0]), 0)
    return match


@pytest.mark.parametrize("variant", VARIANTS)
def test_its_text_is_the_whole_match(variant):
    match = played(started(variant), lambda table: table.sheet)
    again = LocalMatch.read(match.text)
    assert (again.table, again.header) == (match.table, match.header)


def test_a_seed_fixes_the_deals_and_the_computer_and_another_does_not():
    first, same, other = (played(started(seed=seed), lambda t: t.sheet).text for seed in "112")
    assert first == same
    assert first.splitlines()[1:] != other.splitlines()[1:]


def test_what_the_first_format_stored_opens_and_plays_on():
    match = LocalMatch.read(KEPT.read_text("utf-8"))
    table = match.table
    assert [seat.person and seat.person.name for seat in table.seats] == [
        "Ana",
        None,
        "Íñigo",
        None,
    ]
    assert (table.rules.variant, len(table.sheet), table.scores) == ("dominican", 1, (0, 34))
    assert played(match, lambda table: table.ending).table.winners


def test_what_format_3_stored_opens_and_plays_on():
    match = LocalMatch.read(FORMAT_3.read_text("utf-8"))
    assert match.table.rules == rules("matador", first_score=10, turned_up=True)
    assert (match.header.format, match.table.scores) == (3, (12, 0))
    assert played(match, lambda table: table.sheet[1:]).table.seq > match.table.seq


def test_what_format_4_stored_opens_and_plays_on():
    match = LocalMatch.read(FORMAT_4.read_text("utf-8"))
    assert [seat.bot for seat in match.table.seats] == [None, "kraken", "network", "network"]
    assert played(match, lambda table: table.sheet).table.seq > match.table.seq


def test_the_network_plays_for_all_who_search_and_an_older_release_is_told_so():
    network, expert, master, kraken = (
        played(started(level=level), lambda table: table.sheet)
        for level in ("network", "expert", "master", "kraken")
    )
    assert network.text == expert.text == master.text == kraken.text.replace("kraken", "network")
    assert network.header.format == 4


def test_only_rules_that_an_older_release_cannot_play_raise_the_format():
    old, new = (json.loads(started(game).text.split("\n")[0]) for game in ("draw", "kozel"))
    assert (old["format"], new["format"]) == (2, 3)
    assert old["rules"].keys() == LocalMatch.read(KEPT.read_text("utf-8")).header.rules.keys()


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[:-9],
        lambda text: text.partition("\n")[0],
        lambda text: text.partition("\n")[2],
        lambda text: text + text.splitlines()[-1],
        lambda text: text.replace('"hard"', '"master"'),
        lambda text: text.replace('"players":2', '"players":99'),
        lambda text: "[" * 100_000,
    ],
)
def test_damage_is_named(damage):
    text = played(started(), lambda table: table.seq > 3).text
    with pytest.raises(CapicuaError, match="damaged"):
        LocalMatch.read(damage(text))


def test_a_later_format_is_not_mistaken_for_damage():
    header = json.dumps({"format": 5, "anything": "else"})
    with pytest.raises(CapicuaError, match="newer version"):
        LocalMatch.read(header)


def test_only_a_person_who_is_playing_may_act():
    match = played(started("partnership", ("Ana", "Beto")), lambda table: True)
    with pytest.raises(CapicuaError, match="no seat"):
        match.act(2, "pass", 0)
    left = match.resign(0, 0)
    assert (left.table.status, left.table.seats[0].bot) == ("playing", "medium")
    with pytest.raises(CapicuaError, match="no seat"):
        left.resign(0, 0)
    with pytest.raises(CapicuaError, match="is over"):
        left.resign(1, 0).act(1, "pass", 0)
