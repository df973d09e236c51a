import pytest
from sqlalchemy import select

from capicua.notation import read_record
from capicua.server.db.schema import metadata
from capicua.server.errors import NotFound
from capicua.server.operator import moderation
from tests.support.clients import Guest, play

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("cheap_passwords")]

ANA = {"username": "Ana_77", "password": "doble séis"}


async def signed_in(site, **credentials):
    return Guest(site, (await site.passer_by.ok("POST", "/sessions", **credentials))["token"])


async def everything_stored(site):
    rows = [await site.services.context.db.rows(select(t)) for t in metadata.tables.values()]
    return repr([[tuple(row) for row in table] for table in rows])


async def test_a_guest_who_registers_keeps_their_seat_on_another_device(site):
    code, (ana, beto) = await site.friends()
    assert (await ana.ok("POST", "/me/account", **ANA))["username"] == "ana_77"

    phone = await signed_in(site, username=" ANA_77", password="doble se\u0301is")

    table = await phone.get(code)
    assert (table["seat"], table["seats"][0]["username"]) == (0, "ana_77")
    assert "taken" in await beto.refused(409, "POST", "/me/account", **ANA)
    await ana.refused(409, "POST", "/me/account", **ANA | {"username": "other"})
    stored = await everything_stored(site)
    assert "$argon2id$" in stored
    assert not any(secret in stored for secret in (ana.token, phone.token, ANA["password"]))
    await phone.ok("DELETE", "/sessions/current")
    await phone.refused(401, "GET", "/me")
    await ana.ok("GET", "/me")


async def test_a_nameless_guest_is_named_in_their_language_until_they_register(lite):
    made = (await lite.http.post("/api/v1/guests", headers={"Accept-Language": "es"})).json()
    assert made["player"]["name"].startswith("Invitado ")
    assert (await Guest(lite, made["token"]).ok("POST", "/me/account", **ANA))["name"] == "Ana_77"


async def test_bad_credentials_are_refused_without_saying_which_part(lite):
    ana = await lite.guest()
    for username in ("ab", "a b c", "añá", "\u212aelvin", "x" * 21, "<script>"):
        assert "username" in await ana.refused(
            422, "POST", "/me/account", **ANA | {"username": username}
        )
    assert "8 to 200" in await ana.refused(422, "POST", "/me/account", **ANA | {"password": "a"})
    await ana.ok("POST", "/me/account", **ANA)
    wrong = await ana.refused(401, "POST", "/sessions", **ANA | {"password": "doble cinco"})
    assert wrong == await ana.refused(401, "POST", "/sessions", **ANA | {"username": "no\x00one"})
    for _ in range(9):
        await ana.refused(401, "POST", "/sessions", **ANA | {"password": "guess"})
    await ana.refused(429, "POST", "/sessions", **ANA)


async def test_a_new_password_signs_out_the_other_devices(site):
    ana = await site.guest()
    await ana.ok("POST", "/me/account", **ANA)
    phone = await signed_in(site, **ANA)
    await ana.refused(403, "POST", "/me/password", password="guess", new_password="la capicúa")

    await ana.ok("POST", "/me/password", password=ANA["password"], new_password="la capicúa")

    await phone.refused(401, "GET", "/me")
    await ana.refused(401, "POST", "/sessions", **ANA)
    await signed_in(site, **ANA | {"password": "la capicúa"})


async def test_the_export_has_every_table_and_nothing_secret(site):
    code, (ana, beto) = await site.friends(options={"target": None})
    await ana.post(code, "chat", text="buena")
    await beto.post(code, "chat", text="gracias")
    await play(code, [ana, beto])
    await ana.post(code, "rematch")
    await beto.post(code, "rematch")

    export = await ana.ok("GET", "/me/export")

    assert [line["text"] for line in export["chat"]] == ["buena"]
    assert [len(read_record(table["record"]).rounds) for table in export["tables"]] == [1, 0]
    assert export["games"][0]["matches"] == 1


async def test_the_export_has_each_change_of_rating(lite):
    code, (ana, _) = await lite.friends(rated=True)
    seat = (await ana.post(code, "resign"))["seats"][0]
    (table,) = (await ana.ok("GET", "/me/export"))["tables"]
    assert (table["rating"], table["rating_change"]) == (seat["rating"], seat["rating_change"])
    assert table["rating_change"] < 0


async def test_a_position_tried_again_is_no_match_in_the_profile(lite):
    ana = await lite.guest()
    code = (await ana.create("me", "bot:easy", options={"target": None}))["code"]
    await play(code, [ana])
    before = await ana.ok("GET", "/me/profile")
    again = await ana.ok("POST", f"/replays/{code}/tables", round=1, at=2)
    assert (await play(again["code"], [ana]))["ending"] == "played"
    assert await ana.ok("GET", "/me/profile") == before


async def test_deleting_erases_the_player_and_leaves_the_others_their_history(site):
    code, (ana, beto) = await site.friends(rated=True)
    await ana.ok("PATCH", "/me", name="Anacaona")
    assert (await beto.get(code))["seats"][0]["name"] == "Anacaona"
    await ana.ok("POST", "/me/account", **ANA)
    await ana.post(code, "chat", text="my address is")
    waiting = (await ana.create("me", "open"))["code"]
    await ana.refused(403, "POST", "/me/delete", password="guess")

    await ana.ok("POST", "/me/delete", password=ANA["password"])

    await ana.refused(401, "GET", "/me")
    stored = await everything_stored(site)
    assert not any(trace in stored for trace in ("Anacaona", "ana_77", "argon2", "my address"))
    table = await beto.get(code)
    assert (table["winners"], table["seats"][0]["name"]) == ([1], "?")
    assert (await beto.get(waiting))["status"] == "finished"
    assert (await beto.ok("GET", "/me/profile"))["history"][0]["result"] == "win"


async def test_the_operator_resets_a_password_and_bans(site):
    ana, db = await site.guest(), site.services.context.db
    await ana.ok("POST", "/me/account", **ANA)
    new = ANA | {"password": await moderation.reset_password(db, "ana_77")}
    await ana.refused(401, "GET", "/me")
    ana = await signed_in(site, **new)

    await moderation.set_banned(db, "ana_77", True)

    await ana.refused(401, "GET", "/me")
    assert "banned" in await site.passer_by.refused(403, "POST", "/sessions", **new)
    await site.passer_by.refused(404, "GET", "/players/ana_77")
    await moderation.set_banned(db, "ana_77", False)
    await signed_in(site, **new)


async def test_the_operator_bans_a_guest_by_their_name_at_a_table(site):
    code, (ana, beto) = await site.friends()
    db, namesake = site.services.context.db, await site.guest("Beto")
    with pytest.raises(NotFound, match="0 players called 'Caro'"):
        await moderation.set_banned(db, "Caro", True, code)

    await moderation.set_banned(db, "Beto", True, code.lower())

    statuses = [(await each.ask("GET", "/me")).status_code for each in (ana, beto, namesake)]
    assert statuses == [200, 401, 200]


async def test_unused_guests_and_idle_sessions_expire(site):
    finished, (ana, beto) = await site.friends()
    await ana.post(finished, "resign")
    unused, member = await site.guest("Passing"), await site.guest()
    await member.ok("POST", "/me/account", **ANA)
    code = (await beto.create("me", "open", "open"))["code"]
    for verb in ("join", "leave"):
        await unused.post(code, verb)

    async def known_after(days):
        site.clock.time += days * 86_400
        await site.services.players.expire()
        return [(await each.ask("GET", "/me")).is_success for each in (unused, member, ana, beto)]

    assert await known_after(29) == [True, True, True, True]
    assert await known_after(2) == [False, True, True, True]
    assert "Passing" not in await everything_stored(site)
    site.services.cache.tables.clear()
    assert (await beto.get(code))["seq"] == 2
    assert await known_after(370) == [False, False, False, True]
    await signed_in(site, **ANA)


async def test_a_cookie_is_renewed_and_a_name_must_show(lite):
    guest = await lite.guest("\u3164")
    answer = await lite.http.get("/api/v1/me")
    assert f"capicua={guest.token}; HttpOnly; Max-Age=" in answer.headers["set-cookie"]
    assert answer.json()["name"].startswith("Guest ")
    assert "set-cookie" not in (await guest.ask("GET", "/me")).headers
