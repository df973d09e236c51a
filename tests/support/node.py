"""The browser's pure modules, run in Node."""

import json
import subprocess

from tests.support.programs import ROOT, require

SCRIPTS = ROOT / "src" / "capicua" / "server" / "static" / "js"
CALL = """
import { readFileSync } from "node:fs";
const { module, name, calls } = JSON.parse(readFileSync(0, "utf8"));
const called = (await import(module))[name];
console.log(JSON.stringify(calls.map((values) => called(...values))));
"""


def node(*arguments, text=""):
    """What Node prints, given `text` as its input."""
    command = [require("Node", "node"), *arguments]
    run = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def call(module, name, calls):
    """The results of a function, for each list of arguments. `module` is a path from `SCRIPTS`."""
    asked = {"module": (SCRIPTS / module).as_uri(), "name": name, "calls": calls}
    return json.loads(node("--input-type=module", "--eval", CALL, text=json.dumps(asked)))
