"""The table's page in tests: real tables, and chosen positions fed through a stand-in socket."""

import json
import random

from playwright.sync_api import expect

from capicua import Round, rules
from capicua.table.view_json import view_json

MY_MOVE = '.held.playable, .boneyard[aria-disabled="false"]'
# Runs before the page's modules. Routing the page instead would slow every request that it makes.
REWRITE = """(changes) => document.addEventListener("readystatechange", () => {
  const table = document.getElementById("table-json");
  if (table) table.text = JSON.stringify({ ...JSON.parse(table.text), ...changes });
}, { once: true })"""


def set_speed(page, speed):
    """For a page, or for every page of a context. A blank one has no storage."""
    page.add_init_script(f"if (location.host) localStorage.setItem('capicua.speed', '{speed}')")


def open_table(page, variant, seats=("me", "bot:easy"), query="", **options):
    """Create a table as a new guest and open its page. Gives its code."""
    guest = page.request.post("/api/v1/guests", data={"name": "Ana"}).json()
    answer = page.request.post(
        "/api/v1/tables",
        data={"variant": variant, "options": options, "seats": list(seats)},
        headers={"Authorization": f"Bearer {guest['token']}"},
    )
    assert answer.ok, answer.text()
    page.goto(f"/t/{answer.json()['code']}{query}")
    return answer.json()["code"]


def random_round(variant, seed, until=lambda _: False, **options):
    """A round played at random to its end, or `until` it is as wanted."""
    chance = random.Random(seed)
    round_ = Round.deal(rules(variant, **options), seed)
    while not (round_.result or until(round_)):
        round_ = round_.apply(chance.choice(round_.legal_actions()))
    return round_


class Stage:
    """The real page showing `round_`. No route takes a position, so this answers for the socket.

    An action from the page waits in `actions` until the test calls `accept` or `refuse`.
    A reload shows the first position again.
    """

    def __init__(self, page, round_, seat=0, query=""):
        self.page, self.round, self.seat = page, round_, seat
        self.actions = []
        self.socket = None
        changes = {"view": self.view(), "seat": seat}
        changes |= {"status": "playing", "sheet": [], "winners": None}
        page.add_init_script(f"({REWRITE})({json.dumps(changes)})")
        page.route_web_socket("**/live*", self._connected)
        seats = ["me"] + ["bot:easy"] * (round_.rules.players - 1)
        options = round_.rules.as_dict()
        open_table(page, options.pop("variant"), seats, query, **options)
        expect(page.locator(".prompt-heading")).not_to_be_empty()
        self.table = json.loads(page.locator("#table-json").text_content())

    def play(self, action, **changes):
        """The player on turn takes `action`."""
        last = {"kind": "action", "seat": self.round.turn, "action": str(action)}
        self.round = self.round.apply(action)
        self.send(last=last, **changes)

    def send(self, **changes):
        self.table |= {"seq": self.table["seq"] + 1, "view": self.view(), "previous": None}
        self.table |= changes
        self._until(lambda: self.socket).send(json.dumps({"type": "table", **self.table}))

    def end_round(self, action):
        """`action` ends the round, and the next is dealt."""
        previous = view_json(self.round.apply(action).view(self.seat))
        dealt = view_json(Round.deal(self.round.rules, 1).view(self.seat))
        self.play(action, previous=previous, view=dealt | {"round": previous["round"] + 1})

    def view(self):
        return view_json(self.round.view(self.seat))

    def sent(self):
        """The next action from the page."""
        return self._until(lambda: self.actions)[0]["action"]

    def accept(self):
        self.play(self.sent())
        self.socket.send(json.dumps({"type": "ack", "id": self.actions.pop(0)["id"]}))

    def refuse(self, detail):
        self.sent()
        refusal = {"type": "error", "id": self.actions.pop(0)["id"], "detail": detail}
        self.socket.send(json.dumps(refusal))

    def _until(self, condition):
        for _ in range(3000):
            if value := condition():
                return value
            # Playwright delivers messages only while it is being called.
            self.page.wait_for_timeout(10)
        raise AssertionError("the page never got there")

    def _connected(self, socket):
        def received(text):
            if (message := json.loads(text))["type"] == "action":
                self.actions.append(message)
            socket.send(json.dumps({"type": "pong"}))

        self.socket = socket
        socket.on_message(received)
        socket.send(json.dumps({"type": "pong"}))


def least_board(screen, held):
    """The room for laid tiles beside a hand of `held`. A browser test holds the page to this."""
    width, heights = {
        "phone": (342, {8: 342, 16: 325, 24: 283}),
        "landscape": (697, {11: 253, 24: 223}),
        "desktop": (992, {17: 426, 24: 380}),
    }[screen]
    return {"width": width, "height": next(h for most, h in heights.items() if held <= most)}


def held(page, tile):
    return page.locator(f'[data-held="{tile}"]')


def laid(page, tile):
    return page.locator(f'[data-laid="{tile}"]')


def tiles(page, kind):
    """The tiles with `data-held` or `data-laid`, in the page's order."""
    script = "(found, kind) => found.map((each) => each.dataset[kind])"
    return page.locator(f"[data-{kind}]").evaluate_all(script, kind)


def rectangles(page, selector):
    script = "(found) => found.map((each) => each.getBoundingClientRect().toJSON())"
    return page.locator(selector).evaluate_all(script)


def is_within(inner, outer):
    return all(inner[edge] >= outer[edge] - 1 for edge in ("left", "top")) and all(
        inner[edge] <= outer[edge] + 1 for edge in ("right", "bottom")
    )


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 1 and down > 1


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def play_by_clicking(page):
    """Take every turn until a summary opens."""
    summary = page.locator("#summary[open]")
    while True:
        found = page.wait_for_selector(f"#summary[open], .target, {MY_MOVE}", state="attached")
        if summary.count():
            return summary
        target = page.query_selector(".target") or found
        box = target.bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
