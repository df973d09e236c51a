"""The site's pages, in process, and just enough of a reader to use their forms."""

from contextlib import asynccontextmanager, contextmanager
from html.parser import HTMLParser

from starlette.testclient import TestClient

from capicua.server.container import open_services
from capicua.server.settings import Settings
from tests.support.apps import copy_empty_tables, spare_app


@contextmanager
def site(folder, **settings):
    db = f"sqlite:///{folder}/site.db"
    copy_empty_tables(db)

    @asynccontextmanager
    async def lifespan(app):
        async with open_services(Settings(db=db, warm_up=False, **settings)) as app.state.services:
            yield

    with (
        spare_app(lifespan) as app,
        TestClient(app, headers={"Origin": "http://testserver"}, follow_redirects=False) as client,
    ):
        yield client


class Page(HTMLParser):
    """`fields` is what a browser would send from the page's forms as they stand."""

    def __init__(self, response):
        super().__init__()
        self.elements, self.fields, self._words = [], {}, []
        self._select, self._in_script = None, False
        self.feed(response.text)

    @property
    def text(self):
        return " ".join("".join(self._words).split())

    def all(self, tag, **attributes):
        wanted = {name.replace("_", "-"): value for name, value in attributes.items()}
        return [a for name, a in self.elements if name == tag and wanted.items() <= a.items()]

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        self.elements.append((tag, attributes))
        self._in_script = tag == "script"
        if tag == "select":
            self._select = attributes["name"]
        elif tag == "option" and ("selected" in attributes or self._select not in self.fields):
            self.fields[self._select] = attributes["value"]
        elif tag == "input" and "name" in attributes:
            needs_a_tick = attributes.get("type") in ("radio", "checkbox")
            if "checked" in attributes or not needs_a_tick:
                self.fields[attributes["name"]] = attributes.get("value", "")

    def handle_endtag(self, tag):
        self._in_script = False

    def handle_data(self, data):
        if not self._in_script:
            self._words.append(data)


def opened(reader, **fields):
    """The table that the friends' form opens."""
    response = reader.post("/friends", data=fields)
    assert response.status_code == 303, Page(response).text
    return reader.get(f"/api/v1/tables/{response.headers['location'][3:]}").json()
