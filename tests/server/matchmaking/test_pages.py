"""Opening a table for friends, finding one, and the queue's pages."""

import pytest

from capicua.core.variants import VARIANTS
from tests.support.site import Page


def opened(reader, **fields):
    response = reader.post("/friends", data=fields)
    assert response.status_code == 303, Page(response).text
    return reader.get(f"/api/v1/tables/{response.headers['location'][3:]}").json()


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


def test_a_code_is_read_as_people_pass_it_on(reader):
    code = opened(reader, game="block")["code"]
    halves = code[:4], code[4:]
    for typed in (" ".join(halves).lower(), "-".join(halves), f" http://casa:80/t/{code}?lang=es"):
        assert reader.get("/join", params={"code": typed}).headers["location"] == f"/t/{code}"
    for typed in ("", "AAAAAAAA", '"><b>', "ñ\x00"):
        response = reader.get("/join", params={"code": typed})
        assert (response.status_code, "No table has that code" in response.text) == (404, True)


def test_a_game_is_offered_only_as_it_can_be_matched(reader):
    def company(game):
        return [
            a["value"]
            for a in Page(reader.get(f"/online?game={game}")).all("input", name="company")
        ]

    assert company("block") == ["alone", "pairs", "friend"]
    assert company("cuban") == ["pairs", "friend"]
    assert company("mexican-train") == ["alone"]
    assert company("bergen") == ["alone"]
    refused = reader.post("/online", data={"game": "cuban", "company": "alone"})
    assert (refused.status_code, "only in pairs" in refused.text) == (422, True)


def test_friends_queue_as_a_pair_and_sit_opposite(reader):
    reader.post("/online", data={"game": "cuban", "company": "friend", "name": "Ana"})
    invite = reader.get("/api/v1/queue").json()["invite"]
    assert Page(reader.get("/queue")).all("input", value=f"http://testserver/q/{invite}")
    assert reader.get(f"/q/{invite}/qr.svg").headers["content-type"] == "image/svg+xml"

    reader.cookies.clear()
    invitation = reader.get(f"/join?code={invite}", follow_redirects=True)
    assert "Ana wants you as a partner" in Page(invitation).text
    waiting = reader.post(f"/q/{invite}", data={"name": "Beto"}, follow_redirects=True)
    assert "Your partner is Ana." in Page(waiting).text

    for name in ("Caro", "Dani"):
        reader.cookies.clear()
        answer = reader.post("/online", data={"game": "cuban", "company": "pairs", "name": name})
    table = answer.headers["location"]
    seats = reader.get(f"/api/v1/tables/{table[3:]}").json()["seats"]
    assert len({seat["side"] for seat in seats if seat["name"] in ("Ana", "Beto")}) == 1
    assert Page(reader.get("/online")).all("a", href=table)
    assert reader.get(f"/q/{invite}").status_code == 404


def test_quick_match_remembers_the_last_search(reader):
    reader.post("/online", data={"game": "dominican", "company": "friend"})
    reader.delete("/api/v1/queue")
    page = Page(reader.get("/queue", follow_redirects=True))
    assert (page.fields["game"], page.fields["company"]) == ("dominican", "friend")
    assert "You are no longer in the queue." in page.text


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/account", {"form": "name"}),
        ("/account", {"form": "register", "username": "stale", "password": "long enough"}),
        ("/account", {"form": "delete", "sure": "on"}),
        ("/friends", {}),
        ("/online", {}),
    ],
)
@pytest.mark.parametrize("now", [None, "Beto"])
def test_a_form_acts_only_for_the_player_it_was_drawn_for(reader, path, fields, now):
    reader.post("/api/v1/guests", json={"name": "Ana"})
    form = Page(reader.get(path)).fields | fields
    reader.cookies.clear()
    if now:
        reader.post("/api/v1/guests", json={"name": now})

    answer = reader.post(path, data=form)

    assert (answer.status_code, Page(answer).text.count("nothing was changed")) == (409, 1)
    assert reader.get("/api/v1/me").json().get("name") == now


def test_a_guest_is_warned_that_signing_in_ends_their_matches(reader, cheap_passwords):
    account = {"username": "returning", "password": "long enough"}
    code = opened(reader, game="block", rated="on")["code"]
    reader.post("/api/v1/me/account", json=account)
    assert not Page(reader.get("/sign-in")).all("input", name="give-up")
    reader.cookies.clear()
    reader.post("/api/v1/guests")
    reader.post(f"/api/v1/tables/{code}/join")
    assert Page(reader.get("/sign-in")).all("a", href=f"/t/{code}")

    assert reader.post("/sign-in", data=account).status_code == 409
    wrong = account | {"give-up": "on", "password": "not that one"}
    assert reader.post("/sign-in", data=wrong).status_code == 401
    assert reader.get(f"/api/v1/tables/{code}").json()["status"] == "playing"

    assert reader.post("/sign-in", data=account | {"give-up": "on"}).status_code == 303
    table = reader.get(f"/api/v1/tables/{code}").json()
    assert (table["seat"], table["seats"][1]["forfeited"]) == (0, "resigned")
