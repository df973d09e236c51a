"""The score pad's calls, as the worker makes them."""

import json
import random
from html import unescape

import pytest

from capicua import VARIANTS, rules
from capicua.notation import read_record
from capicua.pad.sheet import Sheet
from capicua.server.local.archive import engine_language
from capicua.server.local.engine.addresses import Addresses
from capicua.server.local.engine.dispatch import Engine
from tests.support.sheets import end, random_entry, score

ENGINE = Engine(engine_language, Addresses())


def call(name, saved="", language="en", **values):
    texts = {k: v if isinstance(v, str) else json.dumps(v) for k, v in values.items()}
    return ENGINE.reply(f"sheet.{name}", language, texts, saved)


def start(query, *entries):
    text = call("start", query=query, date="2026-12-25")["saved"]["text"]
    return call("enter", text, entries=entries)["saved"]["text"] if entries else text


def test_a_link_starts_a_sheet_with_its_house_rules_and_names():
    query = "game=partnership&target=175&collect=all&name1=Ana&name2=Los+Tigres&name3=Cy"
    saved = call("start", query=query)["saved"]
    assert Sheet.read(saved["text"]).rules == rules("partnership", target=175, collect="all")
    assert (saved["card"]["kind"], saved["card"]["names"]) == ("sheet", ["Ana & Cy", "Los Tigres"])


@pytest.mark.parametrize(
    ("query", "why"),
    [("name1=Ana&name2=ANA", "Two players are called"), ("name1=Ana&hand_size=20", "40 tiles")],
)
def test_a_link_that_cannot_work_leads_to_the_form_with_the_reason(query, why):
    reply = call("start", query=f"game=block&players=2&{query}")
    path, _, asked = reply["answer"]["form"].partition("?")
    form = ENGINE.reply("form", "en", {"path": path, "query": asked}, "")["answer"]
    assert (reply["saved"], path) == (None, "/score-pad")
    assert why in form
    assert 'value="Ana"' in form


@pytest.mark.parametrize("game", VARIANTS)
def test_every_game_is_drawn_whatever_is_entered(game):
    rng, text = random.Random(game), start(f"game={game}")
    for language in ("en", "es") * 6:
        sheet = Sheet.read(text)
        values = {"entries": [random_entry(rng, sheet)], "round": len(sheet.notes.rounds)}
        assert call("preview", text, language, **values)["saved"] is None
        reply = call("enter", text, language, **values)
        text, scores = reply["saved"]["text"], reply["saved"]["card"]["scores"]
        assert all(f'data-score="{n}">{each}<' in reply["answer"] for n, each in enumerate(scores))
    assert 'id="count"' in call("open", text)["answer"]


def test_the_sheet_tells_the_next_engine_and_who_leads():
    led = {"do": "led", "round": 1, "seat": 1}
    text = start("game=mexican-train&name1=Ana&name2=Ben", led, end(1, pips=[[], [9]]))
    page = call("open", text, "es")["answer"]
    assert "Mano 2 · 11-11" in page
    assert "Sale Ana" in page


@pytest.mark.parametrize(
    ("query", "entries", "texts"),
    [
        ("game=kozel&players=2", [], ["The 1-1 leads", "Reaching 101 loses", "Nothing below 13"]),
        (
            "game=kozel&players=2",
            [end(1, blocked=True, pips=[[20], [32]])],
            ["Whoever laid the last tile leads", "69 points from losing"],
        ),
        (
            "game=kozel&players=2",
            [end(1, out=0, pips=[[], [101]])],
            ["Winner: Ana", "The goat: Ben."],
        ),
        ("game=gaple", [end(1, out=1, pips=[[3], [], [4], [5]])], ["Ben leads a double"]),
        ("game=gaple", [end(1, out=0, pips=[[], [101], [4], [5]])], ["Loser: Ben"]),
        (
            "game=brazilian",
            [end(1, blocked=True, tied=True, pips=[[]] * 4)],
            ["+1 carried from a tie", "The highest double leads"],
        ),
        ("game=mexican-train&centre_from=hand", [], ["Round 1 · 12-12", "Whoever has this double"]),
        ("game=mexican-train&centre_from=highest", [], ["Round 1</small>", "The highest double"]),
    ],
)
def test_the_sheet_says_what_the_rules_make_of_it(query, entries, texts):
    page = call("open", start(f"{query}&name1=Ana&name2=Ben", *entries))["answer"]
    assert [text for text in texts if text not in page] == []


def test_a_preview_shows_the_sum():
    entries = [end(1, out=0, pips=[[], [12, 11]])]
    preview = call("preview", start("game=muggins&name1=Ana"), entries=entries, round=1)["answer"]
    assert "Ana +25" in preview
    assert "23, rounded to 25" in preview


def test_a_name_stays_text_on_the_page_and_in_the_record():
    name = """<b a='1'>"O'Neil, Jr." & co"""
    text = start("game=muggins", {"do": "rename", "names": [name, ""]}, score(0, 5))
    text = call("enter", text, entries=[end(1, points=[10, 0])])["saved"]["text"]
    for reply in (call("open", text), call("enter", text, round=1)):
        assert "<b a" not in reply["answer"]
        assert "O'Neil" not in reply["answer"]
        assert name in unescape(reply["answer"])
    record = read_record(call("record", text)["answer"]["text"])
    assert (record.players, record.date) == ((name, "Player 2"), "2026-12-25")


@pytest.mark.parametrize(
    "entries",
    ["", "5", "[5]", "[[]]", '[{"names":5}]', '[{"names":[5]}]', '[{"do":[]}]', "9" * 5000],
    ids=range(8),
)
def test_entries_that_cannot_be_read_are_refused(entries):
    assert "cannot read" in call("enter", start("game=block"), entries=entries)["detail"]
