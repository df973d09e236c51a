"""Write the browser's types from the server's: `python -m scripts.wire_types`."""

import json
from typing import Any

from pydantic import TypeAdapter

from capicua.core.rules import Rules
from capicua.review import Option
from capicua.review.report import RoundReview
from capicua.server.accounts.api import Me
from capicua.server.analysis.replay_json import ReplayJson, StepsJson
from capicua.server.analysis.review_json import AdviceJson, HintJson, ReviewJson
from capicua.server.analysis_board.api import BoardAdviceJson, ExactJson
from capicua.server.analysis_board.board_json import BoardJson
from capicua.server.challenges.challenge_json import ChallengeJson
from capicua.server.http.schemas import documented
from capicua.server.matchmaking.service import Place
from capicua.server.operator.complaints_api import OtherPlayer
from capicua.server.puzzles.puzzle_json import PuzzleOffer, VerdictJson
from capicua.server.tables.awaited import AwaitedJson
from capicua.server.tables.chat import Message
from capicua.server.tables.rematch_state import RematchJson
from capicua.server.tournaments.duplicate.deal_json import SharedDealsJson
from capicua.table.network_hints import NetworkHintJson
from capicua.table.table_json import TableJson
from tests.support.node import SCRIPTS, node
from tests.support.programs import require_node_package

TARGET = SCRIPTS / "lib" / "wire.d.ts"
BANNER = "// The JSON that the server sends. Do not edit: run `python -m scripts.wire_types`."

# What the pages read. The types inside these come along.
SENT = (
    *(TableJson, Rules, Message, AwaitedJson, RematchJson, Me, Place, ChallengeJson),
    *(ReplayJson, StepsJson, ReviewJson, RoundReview, HintJson, AdviceJson, Option),
    *(BoardJson, BoardAdviceJson, ExactJson),
    *(PuzzleOffer, VerdictJson),
    NetworkHintJson,
    OtherPlayer,
    SharedDealsJson,
)
# Fields that Python fills from a dataclass or a sentence, and so cannot declare exactly.
EXACT = {
    "Table.rules": "Rules",
    "Replay.rules": "Rules",
    "Step.view": 'Omit<View, "layout" | "moves">',
    "Review.rounds": "RoundReview[]",
    "Hint.options": "Option[]",
    "Advice.options": "Option[]",
    "Question.rules": "Rules",
    "EarlierView.view": 'Omit<View, "layout" | "moves">',
    "Board.rules": "Rules",
    "BoardAdvice.options": "Option[]",
    "Decision.reason": "string",
    "Option.reason": "string | null",
}
COMPILE = """
import { readFileSync } from "node:fs";
const { library, schema, bannerComment } = JSON.parse(readFileSync(0, "utf8"));
const { compile } = await import(library);
const options = { bannerComment, additionalProperties: false, style: { printWidth: 100 } };
process.stdout.write(await compile(schema, "Sent", options));
"""


def schema() -> dict[str, Any]:
    adapters = [(kind, "serialization", TypeAdapter(documented(kind))) for kind in SENT]
    roots, found = TypeAdapter.json_schemas(adapters)
    models = {}
    for model in found["$defs"].values():
        name = model["title"] = model["title"].removesuffix("Json")
        assert name not in models, f"two wire models are called {name}"
        models[name] = model
        # A field with a default is sent all the same.
        model["required"] = list(model.get("properties", ()))
        for field in model.get("properties", {}).values():
            # With either, each field would get a named type of its own.
            field.pop("title", None)
            field.pop("description", None)
    for path, exact in EXACT.items():
        name, field = path.split(".")
        assert field in models[name]["properties"], f"there is no {path}"
        models[name]["properties"][field] = {"tsType": exact}
    return {"anyOf": list(roots.values()), **found}


def declarations() -> str:
    library = require_node_package("json-schema-to-typescript") / "dist" / "src" / "index.js"
    asked = {"library": library.as_uri(), "schema": schema(), "bannerComment": BANNER}
    return node("--input-type=module", "--eval", COMPILE, text=json.dumps(asked))


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
