"""A bot that takes a seat over HTTP, with nothing but the standard library.

python http_bot.py http://localhost:8000           plays a match against the computer
python http_bot.py http://localhost:8000 CODE      joins the table with that code
"""

import json
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen


def choose(view: dict[str, Any]) -> str:
    """Lay the heaviest tile. Actions are text: 6-4@B, draw, pass."""

    def weight(action: str) -> int:
        return sum(int(half) for half in action.split("@")[0].split("-") if half.isdigit())

    return str(max(view["legal_actions"], key=weight))


def main(server: str, code: str | None = None) -> None:
    server = server.rstrip("/") if "://" in server else f"http://{server}"
    headers = {"Content-Type": "application/json"}

    def call(path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        while True:
            try:
                with urlopen(Request(f"{server}/api/v1{path}", data, headers), timeout=30) as reply:
                    return json.load(reply)
            except HTTPError as refusal:
                if refusal.code == 409 and path.endswith("/actions"):
                    return call(path.removesuffix("/actions"))  # The table has moved on.
                if refusal.code not in (429, 503):
                    sys.exit(f"{refusal.code}: {json.load(refusal)['detail']}")
                time.sleep(1)  # Sending an action again is safe: its id is applied once.
            except URLError as error:
                sys.exit(f"Cannot reach {server}: {error.reason}")

    headers["Authorization"] = "Bearer " + call("/guests", {"name": "Heavy (a bot)"})["token"]
    if code:
        table = call(f"/tables/{code}/join", {})
    else:
        table = call("/tables", {"variant": "block", "seats": ["me", "bot:easy"]})
    path = f"/tables/{table['code']}"
    print(f"Watch at {server}/t/{table['code']}", flush=True)

    while table["status"] != "finished":
        if table["view"] and table["view"]["legal_actions"]:
            move = {"seq": table["seq"], "id": uuid.uuid4().hex, "action": choose(table["view"])}
            table = call(f"{path}/actions", move)
        else:
            time.sleep(0.1)
            table = call(path)
    print("Final score:", *(table["view"] or {}).get("scores", ()))


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else sys.exit(__doc__)
