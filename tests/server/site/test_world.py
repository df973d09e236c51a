from tests.support.site import Page


def test_the_server_keeps_the_world_for_a_year(reader):
    cookie = reader.post("/world", data={"world": "jade-court"}).headers["set-cookie"]
    assert "Max-Age=31536000" in cookie
    assert Page(reader.get("/")).all("link", id="world", data_world="jade-court")


def test_an_unknown_world_is_refused_and_the_old_one_stays(reader):
    reader.post("/world", data={"world": "jade-court"})
    response = reader.post("/world", data={"world": "../moon"})
    assert response.status_code == 422
    assert "no world called '../moon'" in Page(response).text
    assert reader.cookies["world"] == "jade-court"
