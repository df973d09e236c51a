import pytest

from capicua.server.http.static_files import STATIC

pytestmark = pytest.mark.anyio

SCRIPT = "js/lib/dom.js"


async def test_a_script_comes_compressed_without_its_comments_and_is_revalidated(lite):
    answer = await lite.http.get(f"/static/{SCRIPT}")
    assert answer.headers["content-encoding"] == "gzip"
    assert answer.headers["content-type"].startswith("text/javascript")
    assert answer.headers["cache-control"] == "no-cache"
    assert "export function make(" in answer.text
    assert "@param" not in answer.text
    known = {"If-None-Match": answer.headers["etag"]}
    assert (await lite.http.get(f"/static/{SCRIPT}", headers=known)).status_code == 304


async def test_a_client_without_gzip_gets_the_file_as_it_is(lite):
    answer = await lite.http.get(f"/static/{SCRIPT}", headers={"Accept-Encoding": "identity"})
    assert "content-encoding" not in answer.headers
    assert answer.content == (STATIC / SCRIPT).read_bytes()
