"""A form acts only for the player whom it was drawn for."""

import pytest

from tests.support.site import Page

FORMS = [
    ("/account", "/account", {"form": "name", "name": "Pepe"}),
    ("/account", "/account", {"form": "register", "username": "stale", "password": "long enough"}),
    ("/account", "/account", {"form": "delete", "sure": "on"}),
    ("/sign-in", "/sign-in", {"give-up": "on"}),
    ("/friends", "/friends", {"name": "Pepe"}),
    ("/online", "/online", {"name": "Pepe"}),
    ("/", "/new", {}),
    ("/new", "/new", {}),
    ("/learn", "/learn/first-game", {}),
]


def refused(answer):
    page = Page(answer)
    assert page.fields.get("name") != "Pepe"
    return (answer.status_code, page.text.count("nothing was changed")) == (409, 1)


@pytest.mark.parametrize(("path", "action", "fields"), FORMS)
@pytest.mark.parametrize("now", [None, "Beto"])
def test_a_form_acts_only_for_the_player_it_was_drawn_for(reader, path, action, fields, now):
    reader.post("/api/v1/guests", json={"name": "Ana"})
    form = Page(reader.get(path)).fields | fields
    reader.cookies.clear()
    if now:
        reader.post("/api/v1/guests", json={"name": now})

    assert refused(reader.post(action, data=form))
    assert reader.get("/api/v1/me").json().get("name") == now


def test_a_newcomers_form_does_not_act_for_an_account(reader, cheap_passwords):
    forms = [(action, Page(reader.get(path)).fields | fields) for path, action, fields in FORMS]
    reader.post("/api/v1/guests", json={"name": "Ana"})
    reader.post("/api/v1/me/account", json={"username": "since", "password": "long enough"})
    for action, form in forms:
        assert refused(reader.post(action, data=form)), action
    assert reader.get("/api/v1/me").json()["name"] == "Ana"


def test_a_newcomers_form_still_works_once_they_are_a_guest(reader):
    form = Page(reader.get("/friends")).fields | {"name": "Pepe"}
    guest = reader.post("/api/v1/guests").json()["player"]["id"]
    assert reader.post("/friends", data=form).status_code == 303
    me = reader.get("/api/v1/me").json()
    assert (me["id"], me["name"]) == (guest, "Pepe")
