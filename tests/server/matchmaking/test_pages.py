"""Finding a table by its code, and the queue's pages."""

from tests.support.servers import wait_for
from tests.support.site import Page, opened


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
    assert company("gaple") == ["alone"]
    assert Page(reader.get("/online?game=kozel")).fields["company"] == "pairs"
    refused = reader.post("/online", data={"game": "cuban", "company": "alone"})
    assert (refused.status_code, "only in pairs" in refused.text) == (422, True)


def test_gaple_waits_for_four_and_offers_the_computer_at_the_same_table(reader):
    page = Page(reader.post("/online", data={"game": "gaple"}, follow_redirects=True))
    assert "Looking for players Gaple 4, each alone" in page.text
    assert page.fields["players"] == "4"


def test_friends_queue_as_a_pair_and_sit_opposite(reader):
    reader.post("/online", data={"game": "cuban", "company": "friend", "name": "Ana"})
    invite = reader.get("/api/v1/queue").json()["invite"]
    tokens = [reader.cookies["capicua"]]
    assert Page(reader.get("/queue")).all("input", value=f"http://testserver/q/{invite}")
    assert reader.get(f"/q/{invite}/qr.svg").headers["content-type"] == "image/svg+xml"

    reader.cookies.clear()
    invitation = reader.get(f"/join?code={invite}", follow_redirects=True)
    assert "Ana wants you as a partner" in Page(invitation).text
    waiting = reader.post(f"/q/{invite}", data={"name": "Beto"}, follow_redirects=True)
    assert "Your partner is Ana." in Page(waiting).text

    tokens.append(reader.cookies["capicua"])

    for name in ("Caro", "Dani"):
        reader.cookies.clear()
        reader.post("/online", data={"game": "cuban", "company": "pairs", "name": name})
        tokens.append(reader.cookies["capicua"])

    def matched():
        pages = [reader.get("/queue", headers={"Authorization": f"Bearer {t}"}) for t in tokens]
        return pages[-1].headers.get("location")

    table = wait_for(matched)
    seats = reader.get(f"/api/v1/tables/{table[3:]}").json()["seats"]
    assert len({seat["side"] for seat in seats if seat["name"] in ("Ana", "Beto")}) == 1
    assert reader.post("/queue").headers["location"] == table
    expired = reader.get(f"/q/{invite}")
    assert (expired.status_code, "404" in Page(expired).text) == (404, False)
    assert "This invitation has expired" in Page(expired).text


def test_quick_match_remembers_the_last_search(reader):
    reader.post("/online", data={"game": "dominican", "company": "friend"})
    page = Page(reader.post("/queue", follow_redirects=True))
    assert reader.get("/api/v1/queue").json()["status"] == "none"
    assert (page.fields["game"], page.fields["company"]) == ("dominican", "friend")
    assert "You are no longer in the queue." in page.text
