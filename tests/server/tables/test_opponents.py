"""A ladder's opponent in a seat, on a server and on the device."""

import pytest

from capicua import rules, search
from capicua.bots.opponents import LADDERS
from capicua.core.variants import VARIANTS
from capicua.i18n import ENGLISH
from capicua.progress.entries import read_entries
from capicua.server.tables.new_game.form import choice_of
from tests.support.local import Device
from tests.support.site import Page, site

FIRST, SECOND, _, FOURTH, TOP = LADDERS["pirate-cove"].opponents


def seated(table):
    return [(seat["bot"], (seat["opponent"] or {}).get("id")) for seat in table["seats"]]


def test_an_opponent_takes_one_rival_seat_and_is_not_remembered(tmp_path):
    with site(tmp_path) as reader:
        form = Page(reader.get(f"/new?game=partnership&level={FOURTH.id}"))
        assert ENGLISH(FOURTH.name) in form.text
        address = reader.post("/new", data=form.fields).headers["location"]
        table = reader.get(f"/api/v1/tables/{address.removeprefix('/t/')}").json()
        assert seated(table) == [(None, None), ("hard", FOURTH.id), ("hard", None), ("hard", None)]
        assert Page(reader.get(address)).all("link", id="world", data_world="pirate-cove")
        assert "world" not in reader.cookies
        assert "last-game" not in reader.cookies
        assert Page(reader.get(f"/?level={FOURTH.id}")).fields["level"] == "hard"

        reader.post(f"/api/v1/tables/{table['code']}/resign", json={})
        rematch = reader.post(f"/api/v1/tables/{table['code']}/rematch", json={}).json()
        assert seated(rematch) == seated(table)


@pytest.mark.parametrize(("opponent", "onward"), [(FIRST, SECOND.id), (FOURTH, TOP.id)])
def test_a_local_match_leads_on_to_the_next_rung(opponent, onward):
    device = Device()
    table = device.start(f"level={opponent.id}&game=block&players=3&target=30")[-1]
    assert seated(table) == [(None, None), (opponent.level, opponent.id), (opponent.level, None)]
    html = device.call("match.open")["html"]
    assert f'name="level" value="{opponent.id}"' in html
    assert "start-next" in html
    assert f'name="level" value="{onward}"' in html

    reply = device.reply("match.resign", seat=0)
    [entry] = read_entries(reply["entries"])
    assert (entry.opponent, entry.outcome) == (opponent.id, "loss")


def test_a_top_rung_on_the_device_counts_as_the_network():
    device = Device()
    device.start(f"level={TOP.id}")
    [entry] = read_entries(device.reply("match.resign", seat=0)["entries"])
    assert (entry.opponent, entry.level) == (TOP.id, "network")


def test_the_form_has_five_levels_and_says_where_master_has_not_proved_stronger(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(search, "available", lambda: True)
    with site(tmp_path) as reader:
        for query, fourth, warned in [
            ("game=draw&level=master", "expert", False),
            ("game=draw&players=3&level=master", "expert", True),
            ("game=kozel&level=master", "expert", True),
            ("game=block&level=master", "expert", True),
            ("game=block&level=network", "network", False),
        ]:
            page = Page(reader.get(f"/?{query}"))
            levels = [each["value"] for each in page.all("input", name="level")]
            assert levels == ["easy", "medium", "hard", fourth, "master"]
            assert ("has not proved stronger" in page.text) == warned


def test_the_next_match_keeps_the_rules_of_this_one():
    changed = [
        rules("draw", players=3, target=77, hand_size=4),
        rules("block", players=4, teams=True, target=None),
        rules("mexican-train", max_pip=9, rounds=3),
    ]
    for each in [*map(rules, VARIANTS), *(ladder.rules() for ladder in LADDERS.values()), *changed]:
        assert choice_of(each, FIRST.id).rules() == each


def test_the_daily_deal_has_its_own_title_and_ending_and_no_takeback():
    device = Device()
    table = device.start("daily=2026-01-01")[-1]
    html = device.call("match.open")["html"]
    assert "<title>Daily deal" in html
    assert 'href="/daily?day=2026-01-01"' in html
    assert (table["takeback"], device.card["daily"]) == (None, "2026-01-01")
