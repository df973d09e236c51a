"""An upload with rounds that have only their points."""

from tests.support.records import MIXED, POINTS
from tests.support.site import Page


def upload(reader, text):
    return reader.post("/api/v1/replays", content=text.encode()).json()["code"]


def links(page):
    return {each["href"] for each in page.all("a")}


def test_points_alone_open_as_a_sheet_with_no_board(reader):
    code = upload(reader, POINTS)
    for path in (f"/replay/{code}", f"/replay/{code}/moves"):
        page = Page(reader.get(path))
        assert "Total 172349" in page.text
        assert "The next round starts from 10-10." in page.text
        assert not page.all("script", id="replay-json")
        assert {"/replay", f"/api/v1/replays/{code}/record"} <= links(page)
        assert not any("/moves" in link for link in links(page))


def test_the_api_says_that_there_are_no_moves(reader):
    path = f"/api/v1/replays/{upload(reader, POINTS)}"
    answers = [reader.get(f"{path}/rounds/1"), reader.get(f"{path}/advice")]
    answers.append(reader.post(f"{path}/review"))
    assert [each.status_code for each in answers] == [404, 422, 409]
    assert all("no moves" in each.text for each in answers)
    assert "Points: 17, 0, 8" in reader.get(f"{path}/record").text


def test_a_mixed_record_leads_from_its_sheet_to_its_moves_and_back(reader):
    code = upload(reader, MIXED)
    sheet = Page(reader.get(f"/replay/{code}"))
    assert "Winner: José" in sheet.text
    assert [link for link in links(sheet) if "#round=" in link] == [f"/replay/{code}/moves#round=2"]
    assert f'href="/replay/{code}"' in reader.get(f"/replay/{code}/moves").text
    replay = reader.get(f"/api/v1/replays/{code}").json()
    assert [(each["number"], each["scores"]) for each in replay["rounds"]] == [(2, [13, 9])]
    assert [each["scores"] for each in replay["points_rounds"]] == [[0, 9], [33, 9]]


def test_a_warning_names_its_round_and_a_name_stays_text(reader):
    text = 'Variant: block\nPlayers: "<i>A\\ud800</i>", Ben\nPoints: 112, 5'
    page = Page(reader.get(f"/replay/{upload(reader, text)}"))
    assert "Round 1: only one side scores in a round of this game." in page.text
    assert "Winner: <i>A?</i>" in page.text
