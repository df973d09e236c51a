import pytest

from capicua import VARIANTS
from tests.support.site import Page


def resumable(reader):
    links = Page(reader.get("/")).all("a")
    return [link["href"] for link in links if link["href"].startswith("/t/")]


def test_every_game_is_on_the_page(reader):
    page = Page(reader.get("/"))
    assert sorted(option["value"] for option in page.all("option")) == sorted(VARIANTS)
    assert all(page.all("a", href=f"/new?game={game}") for game in VARIANTS)


def test_looking_around_sets_no_cookie(reader):
    for path in ("/", "/new", "/learn", "/rules/block"):
        assert reader.get(path).status_code == 200
    assert not reader.cookies


def test_the_last_choice_is_remembered_with_its_options(reader):
    choice = dict(game="all-fives", level="hard", players="3", target="150", claims="on")
    reader.post("/new", data=choice)
    for path in ("/", "/new", "/new?game=all-fives"):
        assert choice.items() <= Page(reader.get(path)).fields.items()
    other = Page(reader.get("/new?game=block")).fields
    assert (other["level"], other["players"], other["target"]) == ("hard", "2", "100")


@pytest.mark.parametrize("cookie", ["game=chess", "level=genius", "players=99", "%%%"])
def test_a_stale_choice_is_forgotten(reader, cookie):
    page = Page(reader.get("/", headers={"Cookie": f'last-game="{cookie}"'}))
    assert dict(game="block", level="medium", players="2").items() <= page.fields.items()


def test_unfinished_games_are_offered_to_their_player_alone(reader):
    tables = [reader.post("/new", data={"game": game}).headers["location"] for game in VARIANTS[:3]]
    assert sorted(resumable(reader)) == sorted(tables)
    assert "Computer (Medium)" in Page(reader.get("/")).text

    reader.post(tables[0].replace("/t/", "/api/v1/tables/") + "/resign").raise_for_status()
    assert sorted(resumable(reader)) == sorted(tables[1:])
    reader.cookies.clear()
    assert resumable(reader) == []


def test_a_friends_name_stays_text(reader):
    reader.post("/api/v1/guests", json={"name": "<b>Ana</b>"})
    seats = ["me", "open", "open"]
    code = reader.post("/api/v1/tables", json={"variant": "block", "seats": seats}).json()["code"]
    reader.post("/api/v1/guests", json={"name": "Luis"})
    reader.post(f"/api/v1/tables/{code}/join", json={}).raise_for_status()
    page = Page(reader.get("/"))
    assert "<b>Ana</b>" in page.text
    assert "Waiting for players" in page.text


def test_a_first_visit_opens_on_the_game_of_the_browsers_language(reader):
    russian = {"Accept-Language": "ru-RU,ru;q=0.9,en-US;q=0.8"}
    page = Page(reader.get("/", headers=russian))
    assert (page.fields["game"], page.fields["players"]) == ("kozel", "pairs")
    assert page.all("i", lang="ru")
    reader.post("/new", data={"game": "draw"})
    assert Page(reader.get("/", headers=russian)).fields["game"] == "draw"
