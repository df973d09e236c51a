"""Opening a table for friends, and its waiting room."""

import pytest

from capicua.core.variants import VARIANTS
from tests.support.site import Page, opened


@pytest.mark.parametrize("game", VARIANTS)
def test_the_form_of_any_game_opens_a_waiting_room(reader, game):
    table = opened(reader, **Page(reader.get(f"/friends?game={game}")).fields)
    assert (table["status"], table["rules"]["variant"], table["clock"]) == ("waiting", game, None)
    room = Page(reader.get(f"/t/{table['code']}"))
    assert room.all("input", value=f"http://testserver/t/{table['code']}")
    assert room.text.count("Empty seat") == table["rules"]["players"] - 1


def test_a_rated_table_has_a_clock_and_offers_no_bots(reader):
    fields = Page(reader.get("/friends?game=block&rated=on&clock=off&name=Ana")).fields
    table = opened(reader, **fields)
    assert (table["rated"], table["clock"]["seconds"]) == (True, 30)
    assert table["seats"][0]["name"] == "Ana"
    assert not Page(reader.get(f"/t/{table['code']}")).all("button", data_command="bot")


def test_the_form_warns_of_rated_with_house_rules_before_it_is_sent(reader):
    plain, rated = (
        reader.get(f"/friends?game=block&target=50{more}") for more in ("", "&rated=on")
    )
    assert "default rules" not in Page(plain).text
    assert (rated.status_code, "default rules" in Page(rated).text) == (200, True)


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"clock": "soon"}, "A clock is a number of seconds"),
        ({"clock": "1"}, "from 3 to 600 seconds"),
        ({"rated": "on", "target": "50"}, "default rules"),
        ({"name": "x" * 31}, "at most 30 characters"),
    ],
)
def test_a_refused_table_says_why_and_keeps_the_form(reader, fields, why):
    fields = {"game": "draw", "name": "Ana"} | fields
    response = reader.post("/friends", data=fields)
    page = Page(response)
    assert (response.status_code, why in page.text) == (422, True)
    assert (page.fields["game"], page.fields["name"]) == ("draw", fields["name"])


def test_a_visitor_sees_the_hosts_name_as_text_and_none_of_their_buttons(reader):
    code = opened(reader, game="block", players="3", name="<b>Ana</b>")["code"]
    reader.cookies.clear()
    room = Page(reader.get(f"/t/{code}"))
    assert "Join <b>Ana</b>’s table" in room.text
    assert {button.get("data-command") for button in room.all("button")} == {None, "join"}
