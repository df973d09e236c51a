import gzip
import json
import re
import shutil
from xml.etree import ElementTree

import pytest
from fastapi.testclient import TestClient

from capicua.i18n import LANGUAGES
from capicua.server.app import create_app
from capicua.server.http import worlds
from capicua.server.settings import Settings

SHIPPED = worlds.FOLDER
PICTURES = SHIPPED.parent / "css" / "lib" / "pictures.css"
FOLDERS = sorted(folder for folder in SHIPPED.iterdir() if folder.is_dir())
each_world = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)


@pytest.fixture
def new_folder(tmp_path, monkeypatch):
    """A copy of the classic world, not yet discovered."""
    monkeypatch.setattr(worlds, "FOLDER", shutil.copytree(SHIPPED, tmp_path / "worlds"))
    return shutil.copytree(SHIPPED / "classic", tmp_path / "worlds" / "moon-base")


def amend(folder, **fields):
    file = folder / "world.json"
    file.write_text(json.dumps(json.loads(file.read_text("utf-8")) | fields))


def test_every_folder_is_a_world_and_classic_comes_first():
    found = [world.id for world in worlds.discover()]
    assert sorted(found) == [folder.name for folder in FOLDERS]
    assert found[0] == "classic"


def test_every_world_is_named_in_every_language():
    for world in worlds.discover():
        assert set(world.names) == set(world.blurbs) == set(LANGUAGES)


@pytest.mark.parametrize("cookies", [{}, {"world": "gone"}, {"world": '../"><script>'}])
def test_an_unknown_choice_gets_the_default(cookies):
    assert worlds.chosen(cookies).id == "classic"


def test_a_new_folder_reaches_the_pages(new_folder, tmp_path):
    amend(new_folder, order=9, name={"en": "Moon <Base>", "es": "Base lunar"}, blurb={"en": "Dust"})
    app = create_app(Settings(db=f"sqlite:///{tmp_path}/x.db", warm_up=False))
    with TestClient(app, cookies={"world": "moon-base"}) as client:
        english, spanish = client.get("/").text, client.get("/?lang=es").text
    assert re.search(r'id="world" href="[^"]*/worlds/moon-base/world.css"', english)
    assert "Moon &lt;Base&gt;" in english
    assert "Base lunar" in spanish
    assert "Dust" in spanish


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda folder: (folder / "world.css").unlink(), "no world.css"),
        (lambda folder: (folder / "world.json").unlink(), "world.json"),
        (lambda folder: (folder / "world.json").write_text("{"), "line 1"),
        (lambda folder: (folder / "world.json").write_bytes(b"\xff"), "utf-8"),
        (lambda folder: (folder / "world.json").write_text("[]"), "needs order"),
        (lambda folder: amend(folder, name={"es": "Luna"}), "'en'"),
        (lambda folder: folder.rename(folder.with_name("Moon Base")), "only a-z"),
    ],
)
def test_a_broken_folder_is_left_out_with_the_cause(new_folder, caplog, spoil, cause):
    spoil(new_folder)
    assert len(worlds.discover()) == len(FOLDERS)
    assert cause in caplog.text


@each_world
def test_a_world_has_every_picture_and_no_others(folder):
    named = set(re.findall(r'url\("([^"]*)"\)', PICTURES.read_text("utf-8")))
    assert named == {picture.name for picture in folder.glob("*.svg")}
    for name in named:
        text = (folder / name).read_text("utf-8")
        ids = {element.get("id") for element in ElementTree.fromstring(text).iter()}
        assert set(re.findall(r'(?:href="|url\()#?([^")]*)', text)) <= ids, name


@each_world
def test_a_world_is_light(folder):
    assert sum(len(gzip.compress(file.read_bytes())) for file in folder.iterdir()) < 35_000


def test_no_two_worlds_share_a_picture():
    pictures = [picture.read_bytes() for picture in SHIPPED.glob("*/*.svg")]
    assert len(set(pictures)) == len(pictures)
