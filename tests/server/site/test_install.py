from io import BytesIO

from PIL import Image

from tests.support.site import Page


def test_the_manifest_speaks_the_pages_language_and_its_icons_are_as_described(reader):
    page = Page(reader.get("/", headers={"Accept-Language": "es"}))
    manifest = reader.get(page.all("link", rel="manifest")[0]["href"]).json()
    assert (manifest["lang"], manifest["display"]) == ("es", "standalone")
    apple = {"src": page.all("link", rel="apple-touch-icon")[0]["href"], "sizes": "180x180"}
    for icon in [*manifest["icons"], apple]:
        width, height = Image.open(BytesIO(reader.get(icon["src"]).content)).size
        assert f"{width}x{height}" == icon["sizes"]
