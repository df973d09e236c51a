"""From a call's JSON to its reply's."""

import json
import time
from collections.abc import Callable, Mapping
from typing import Any

from jinja2 import Environment

from capicua.core.errors import CapicuaError, quoted
from capicua.i18n import Translator
from capicua.progress.entries import write_entries
from capicua.server.local.engine import forms, hints, matches, practice, puzzles, replays, sheets
from capicua.server.local.engine.addresses import Addresses
from capicua.server.local.engine.call import Call, Handler

HANDLERS: dict[str, Handler] = {
    "form": forms.show,
    "page": practice.show,
    **puzzles.HANDLERS,
    "match.start": matches.start,
    "match.open": matches.open_,
    "match.look": matches.look,
    "match.act": matches.act,
    "match.take_back": matches.take_back,
    "match.resign": matches.resign,
    "hint.options": hints.options,
    "hint.tiles": hints.tiles,
    "replay.open": replays.open_,
    "replay.round": replays.round_,
    "sheet.start": sheets.start,
    "sheet.copy": sheets.copy,
    "sheet.open": sheets.open_,
    "sheet.enter": sheets.enter,
    "sheet.preview": sheets.preview,
    "sheet.record": sheets.record,
}


class Engine:
    def __init__(
        self,
        languages: Callable[[str], tuple[Translator, Environment]],
        addresses: Addresses,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.languages = languages
        self.addresses = addresses
        self.clock = clock

    def reply(
        self, name: str, language: str, values: Mapping[str, str], saved: str
    ) -> dict[str, Any]:
        """It has an `answer` and perhaps something `saved`, or else a refusal's `detail`."""
        words, templates = self.languages(language)
        call = Call(words, values, saved, int(self.clock()), templates, self.addresses)
        try:
            if name not in HANDLERS:
                raise CapicuaError("there is no call named {name}", name=quoted(name))
            answer, kept, entries = HANDLERS[name](call)
        except CapicuaError as error:
            return {"detail": words.error(error)}
        return {
            "answer": answer,
            "saved": kept and kept._asdict(),
            "entries": write_entries(entries),
        }

    def reply_json(self, call: str) -> str:
        return json.dumps(self.reply(**json.loads(call)))
