"""The account's pages, profiles and the leaderboards."""

import pytest

from tests.support.site import Page, opened

PASSWORD = "open sesame"


def change(reader, form, **fields):
    return reader.post("/account", data={"form": form} | fields, follow_redirects=True)


def sign_in(reader, username, password):
    return reader.post("/sign-in", data={"username": username, "password": password})


def me(reader):
    return reader.get("/api/v1/me").json().get("name")


def beat(reader, name, variant, matches=1):
    """The reader wins rated matches, which a guest of that name resigns."""
    own = dict(reader.cookies)
    token = reader.post("/api/v1/guests", json={"name": name}).json()["token"]
    reader.cookies.clear()
    reader.cookies.update(own)
    for _ in range(matches):
        table = {"variant": variant, "seats": ["me", "open"], "rated": True}
        code = reader.post("/api/v1/tables", json=table).json()["code"]
        for verb in ("join", "resign"):
            headers = {"Authorization": f"Bearer {token}"}
            answer = reader.post(f"/api/v1/tables/{code}/{verb}", headers=headers)
    return answer.json()


def test_an_account_from_guest_to_deletion(reader):
    assert "No matches yet" in reader.get("/profile").text
    assert "Your name is saved" in change(reader, "name", name="Ana").text
    assert "account is ready" in change(reader, "register", username="Ana1", password=PASSWORD).text
    changed = change(reader, "password", password=PASSWORD, new_password="close sesame")
    assert "password is changed" in changed.text
    assert "signed out" in change(reader, "sign-out").text
    assert me(reader) is None

    refused = sign_in(reader, "ana1", PASSWORD)
    assert (refused.status_code, Page(refused).fields["username"]) == (401, "ana1")
    assert "Wrong username or password." in refused.text
    assert PASSWORD not in refused.text
    assert sign_in(reader, "ana1", "close sesame").headers["location"] == "/profile"
    [export] = Page(reader.get("/account")).all("a", download=None)
    assert "ana1" in reader.get(export["href"]).text

    assert "Wrong password." in change(reader, "delete", password=PASSWORD, sure="on").text
    assert "has been deleted" in change(reader, "delete", password="close sesame", sure="on").text
    assert (me(reader), reader.get("/players/ana1").status_code) == (None, 404)


@pytest.mark.parametrize(
    ("form", "fields", "why"),
    [
        ("register", {"username": "a b", "password": PASSWORD}, "A username is 3 to 20"),
        ("register", {"username": "abc", "password": "short"}, "A password has 8"),
        ("name", {"name": " "}, "nothing was changed"),
        ("delete", {}, "nothing was changed"),
        # A guest who signed out could never come back.
        ("sign-out", {}, "nothing was changed"),
        ("password", {"new_password": PASSWORD}, "A guest has no password"),
    ],
)
def test_a_refusal_says_why_and_loses_nothing(reader, form, fields, why):
    change(reader, "name", name="Ana")
    response = change(reader, form, **fields)
    assert response.status_code in (409, 422)
    assert why in Page(response).text
    assert me(reader) == "Ana"


def test_a_profile_and_a_leaderboard_show_results_but_no_code_to_strangers(reader):
    change(reader, "name", name="<i>Caro</i>")
    change(reader, "register", username="caro", password=PASSWORD)
    last = beat(reader, "<b>Dani</b>", "bergen", matches=21)
    rating, rise = last["seats"][0]["rating"], last["seats"][0]["rating_change"]

    own = Page(reader.get("/profile"))
    assert "Won 21, lost 0, drawn 0" in own.text
    assert f"Rating {rating} +{rise}" in own.text
    assert own.text.count("Against <b>Dani</b>") == 20
    assert own.all("a", href=f"/t/{last['code']}")
    [older] = [a["href"] for a in own.all("a") if a["href"].startswith("?before")]
    assert Page(reader.get(f"/profile{older}")).text.count("Against") == 1

    reader.cookies.clear()
    public = reader.get("/players/caro")
    assert "<i>Caro</i>" in Page(public).text
    assert last["code"] not in public.text
    # Every win was a guest's resignation.
    assert "Nobody is on this leaderboard" in reader.get("/leaderboards?game=bergen").text


@pytest.mark.parametrize(
    "path", ["/leaderboards?game=chess", "/players/x?before=nan", "/friends?game=chess"]
)
def test_a_nonsense_address_is_refused(reader, path):
    assert reader.get(path).status_code == 422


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


def test_a_guest_with_only_a_waiting_room_is_told_that_it_closes(reader, cheap_passwords):
    account = {"username": "hosting", "password": "long enough"}
    reader.post("/api/v1/guests")
    reader.post("/api/v1/me/account", json=account)
    reader.cookies.clear()
    code = opened(reader, game="block")["code"]
    warning = Page(reader.get("/sign-in")).text
    assert ("Signing in closes it." in warning, "a loss" in warning) == (True, False)

    reader.post("/sign-in", data=account | {"give-up": "on"})
    assert reader.get(f"/api/v1/tables/{code}").json()["ending"] == "abandoned"
