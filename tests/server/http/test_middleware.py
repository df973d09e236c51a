import pytest
from limits import parse

from capicua.server import limits
from tests.support.clients import ORIGIN, open_site

pytestmark = pytest.mark.anyio

NEW_TABLE = {"variant": "block", "seats": ["me", "open"]}


async def test_the_cookie_works_only_from_our_own_pages(lite):
    cookie = (await lite.http.post("/api/v1/guests", json={})).headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=lax" in cookie
    assert "Secure" not in cookie
    for headers, status in [
        ({"Origin": ORIGIN}, 200),
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Referer": f"{ORIGIN}/new"}, 200),
        ({}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://["}, 403),
        ({"Origin": f"{ORIGIN}.elsewhere.example"}, 403),
        ({"Origin": f"{ORIGIN}:8080"}, 403),
        ({"Origin": ORIGIN, "Sec-Fetch-Site": "cross-site"}, 403),
    ]:
        answer = await lite.http.post("/api/v1/tables", json=NEW_TABLE, headers=headers)
        assert answer.status_code == status, headers
    assert (await lite.http.post("/api/v1/guests")).status_code == 200
    elsewhere = {"Origin": "http://elsewhere.example"}
    assert (await lite.http.post("/api/v1/guests", headers=elsewhere)).status_code == 403
    secure = await lite.http.post("https://capicua.test/api/v1/guests")
    assert "Secure" in secure.headers["set-cookie"]


async def test_a_token_counts_only_in_a_header_or_the_cookie(lite):
    code, (ana, _) = await lite.friends()
    assert (await lite.passer_by.get(f"{code}?token={ana.token}"))["seat"] is None
    for header, status in [("Authorization: Bearer nonsense", 401), ("Cookie: capicua=old", 200)]:
        answer = await lite.http.get(f"/api/v1/tables/{code}", headers=[header.split(": ")])
        assert answer.status_code == status


async def test_every_answer_has_the_policy_and_scripts_are_served_as_scripts(lite):
    for path in ("/", "/healthz", "/no-such-page", "/api/v1/me", "/static/js/lib/i18n.js"):
        headers = (await lite.http.get(path)).headers
        assert headers["content-security-policy"].startswith("default-src 'self'")
        assert "unsafe" not in headers["content-security-policy"]
        assert headers["x-content-type-options"] == "nosniff"
    assert headers["content-type"].startswith("text/javascript")
    style = await lite.http.get("/static/css/lib/base.css")
    assert style.headers["content-encoding"] == "gzip"
    again = await lite.http.get(style.url, headers={"If-None-Match": style.headers["etag"]})
    assert again.status_code == 304
    assert (await lite.http.head("/healthz")).status_code == 200
    assert "text/html" in (await lite.http.get("/no-such-page")).headers["content-type"]


async def test_a_body_that_is_too_long_or_not_json_is_refused(lite):
    async def endless():
        while True:
            yield b" " * 4096

    for content, status in [
        (b" " * (limits.BODY_BYTES + 1), 413),
        (endless(), 413),
        (b"{", 422),
        (b"[]", 422),
        (b"[" * 30_000, 400),
        (b'{"name": "\\ud800"}', 422),
        (b'{"\\ud800": 1}', 422),
    ]:
        headers = {"Content-Type": "application/json"}
        answer = await lite.http.post("/api/v1/guests", content=content, headers=headers)
        assert (answer.status_code, type(answer.json()["detail"])) == (status, str)


async def test_names_stay_text_within_their_limit(site):
    for typed, kept in [
        ("<img src=x> O'Neil", "<img src=x> O'Neil"),
        (" a\r\n\x00b\u202e ", "a b"),
    ]:
        assert (await (await site.guest(typed)).ok("GET", "/me"))["name"] == kept
    assert (await (await site.guest("\u200b")).ok("GET", "/me"))["name"].startswith("Guest ")
    assert "30" in await site.passer_by.refused(422, "POST", "/guests", name="x" * 31)


async def test_one_who_guesses_codes_learns_nothing_more_and_players_play_on(lite, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", parse("3/hour"))
    code, (ana, _) = await lite.friends()
    for guess in ("22222222", "%00", "x"):
        await lite.passer_by.refused(404, "GET", f"/tables/{guess}")
    for guess in ("33333333", code):
        await lite.passer_by.refused(429, "GET", f"/tables/{guess}")
    assert (await ana.get(code))["seat"] == 0


@pytest.mark.parametrize("enabled", [True, False])
async def test_limits_refuse_with_a_time_to_wait_unless_lifted(sqlite_url, monkeypatch, enabled):
    monkeypatch.setattr(limits, "GUESTS", parse("1/hour"))
    monkeypatch.setattr(limits, "CHAT", parse("1/hour"))
    monkeypatch.setattr(limits, "OPEN_TABLES", 1)
    async with open_site(sqlite_url, rate_limits=enabled) as site:
        ana = await site.guest()
        code = (await ana.create("me", "open"))["code"]
        await ana.post(code, "chat", text="hola")
        answers = [
            await ana.ask("POST", "/guests"),
            await ana.ask("POST", f"/tables/{code}/chat", text="hola"),
            await ana.ask("POST", "/tables", **NEW_TABLE),
        ]
        monkeypatch.setattr(limits, "REQUESTS", parse("1/hour"))
        await ana.get(code)
        answers.append(await ana.ask("GET", "/me"))
    assert [answer.status_code for answer in answers] == [429 if enabled else 200] * 4
    assert not enabled or 3000 < int(answers[0].headers["retry-after"]) <= 3600


async def test_metrics_are_for_the_operator_and_name_no_table(sqlite_url):
    async with open_site(sqlite_url) as site:
        code, _ = await site.friends()
        text = (await site.http.get("/metrics")).text
        assert 'capicua_events_total{kind="sit"} 1.0' in text
        assert '{route="/api/v1/tables/{code}/join",status="200"} 1.0' in text
        assert code not in text
        proxied = await site.http.get("/metrics", headers={"X-Forwarded-For": "203.0.113.9"})
        assert proxied.status_code == 403
    async with open_site(sqlite_url, metrics_token="s3cret") as site:
        assert (await site.http.get("/metrics")).status_code == 403
        assert (
            await site.http.get("/metrics", headers={"Authorization": "Bearer s3cret"})
        ).is_success
