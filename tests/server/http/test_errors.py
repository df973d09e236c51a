import pytest

from tests.support.site import Page


@pytest.mark.parametrize(
    ("method", "path", "status", "words"),
    [
        ("GET", "/nowhere", 404, "There is no such page."),
        ("GET", "/nowhere?lang=es", 404, "Esa página no existe."),
        ("GET", "/rules/mahjong", 404, "There is no such page."),
        ("GET", "/leaderboards?game=<i>x</i>", 422, "There is no game called '<i>x</i>'"),
        ("PUT", "/learn", 405, "We could not understand that request."),
    ],
)
def test_an_error_is_a_page_with_a_way_home(reader, method, path, status, words):
    response = reader.request(method, path)
    page = Page(response)
    assert response.status_code == status
    assert words in page.text
    assert page.all("a", href="/", **{"class": "button primary large"})
