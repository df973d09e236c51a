"""What play with no server costs, in Chromium: the download, the start, a move and the frames.

The start has two baselines, both with no page and no snapshot, from the same stored files:
Pyodide by itself, and Pyodide up to a first move. The host is stopped for all of it.
Run it from the checkout: `python -m benchmarks.offline`.
"""

import gzip
import json
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.frames import RECORD, frames, report
from capicua.server.local.build import PYODIDE
from capicua.server.local.export import export_site
from tests.support.browser import PHONE, chromium, visitor
from tests.support.local import pyodide, static_host

STARTS = 5
ROUNDS = 3
STILL_MS = 5000

IMPORTS = """
import sys, time
sys.path.insert(0, "/engine.zip")
from capicua import VARIANTS, Round, rules
from capicua.bots import bot
"""
FIRST_MOVE = f"""{IMPORTS}
round_ = Round.deal(rules("draw"), 1)
bot("hard").choose(round_.view(round_.turn))
"null"
"""
HARD_MOVES = f"""{IMPORTS}
times = []
for variant in VARIANTS:
    for seed in range({ROUNDS}):
        round_, hard = Round.deal(rules(variant), seed), bot("hard", seed)
        while not round_.result:
            view, start = round_.view(round_.turn), time.perf_counter()
            action = hard.choose(view)
            if len(view.legal_actions()) > 1:
                times.append(1000 * (time.perf_counter() - start))
            round_ = round_.apply(action)
str(times)
"""
PLAIN_WORKER = f"""
import {{ loadPyodide }} from "../{PYODIDE}/pyodide.js";
import createPyodideModule from "../{PYODIDE}/pyodide.asm.js";
onmessage = async ({{ data: [archive, program] }}) => {{
  const python = await loadPyodide({{ indexURL: "/{PYODIDE}/", createPyodideModule }});
  if (!program) return postMessage("null");
  python.FS.writeFile("/engine.zip", await (await fetch(archive)).bytes());
  postMessage(python.runPython(program));
}};
"""
# The service worker answers for any stored file under app/, so this needs no host either.
STORE_WORKER = """async (script) => (await caches.open("benchmark")).put("/app/plain.js",
  new Response(script, { headers: { "Content-Type": "text/javascript" } }))"""
RUN_PLAIN = """(message) => new Promise((resolve) => {
  const [start, worker] = [performance.now(), new Worker("/app/plain.js", { type: "module" })];
  worker.onmessage = ({ data }) => {
    worker.terminate();
    resolve([performance.now() - start, JSON.parse(data)]);
  };
  worker.postMessage(message);
})"""
WHEN_DEALT = """new MutationObserver(() => {
  if (document.querySelector("[data-held]")) window.dealtAt ??= performance.now();
}).observe(document, { subtree: true, childList: true })"""
# Seven computers play three rounds of Mexican Train, as fast as the engine can.
THINK = """async (folder) => {
  const { callEngine } = await import(`/${folder}/static/js/local/engine.js`);
  const query = "game=mexican-train&players=8&level=hard&rounds=3";
  const { code } = await callEngine("match.start", { query, seed: 1 });
  let table = (await callEngine("match.open", {}, code)).tables.at(-1);
  const waits = [];
  while (table.status === "playing") {
    const [{ seq, view }, start] = [table, performance.now()];
    const values = { seat: 0, seq, action: view.legal_actions[0] };
    table = (await callEngine("match.act", values, code)).at(-1);
    waits.push((performance.now() - start) / (table.seq - seq));
  }
  return waits;
}"""


def table_start(page: Page) -> float:
    page.goto("/local-table.html?game=draw&level=hard")
    page.wait_for_selector("[data-held]")
    return page.evaluate("dealtAt")


def measure(page: Page, folder: str) -> None:
    page.add_init_script(WHEN_DEALT)
    first = table_start(page)
    page.evaluate(STORE_WORKER, PLAIN_WORKER)
    archive = f"/{folder}/engine.zip"
    ours, bare, plain = [], [], []
    for _ in range(STARTS):
        page.goto("/learn-glossary.html")
        bare.append(page.evaluate(RUN_PLAIN, ["", ""])[0])
        plain.append(page.evaluate(RUN_PLAIN, [archive, FIRST_MOVE])[0])
        ours.append(table_start(page))
    baselines = median(bare), median(plain)
    print("Pyodide by itself: {:.0f} ms; to a first move: {:.0f} ms".format(*baselines))
    for name, time in (("the first time", first), ("later", median(ours))):
        shares = " and ".join(f"{time / baseline:.2f}" for baseline in baselines)
        print(f"To a dealt table, {name}: {time:.0f} ms, {shares} of those")

    _, times = page.evaluate(RUN_PLAIN, [archive, HARD_MOVES])
    print(
        f"hard, {len(times)} decisions in every game: median {median(times):.1f} ms, "
        f"p99 {quantiles(times, n=100)[-1]:.1f} ms, longest {max(times):.1f} ms"
    )
    page.evaluate(RECORD)
    page.wait_for_timeout(STILL_MS)
    report("still", frames(page))
    page.evaluate(RECORD)
    waits = page.evaluate(THINK, folder)
    report("thinking", frames(page))
    print(f"With its view and its saving, an action takes {median(waits):.1f} ms (median)")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        site = Path(name)
        export_site(site, None, pyodide())
        index = json.loads((site / "app.json").read_text())
        size = sum(len(gzip.compress((site / path).read_bytes(), 6)) for path in index["sizes"])
        print(f"Download: {size / 1e6:.1f} MB gzipped, {sum(index['sizes'].values()) / 1e6:.1f} MB")
        with (
            static_host(site) as (host, stop),
            chromium(shell=True) as browser,
            visitor(browser, PHONE, base_url=host, service_workers="allow") as page,
        ):
            page.goto("/")
            page.wait_for_selector("html[data-offline=ready]", timeout=300_000)
            print(
                f"A first visit, until all is stored: {page.evaluate('performance.now()'):.0f} ms"
            )
            stop()
            measure(page, f"app/{index['version']}")


if __name__ == "__main__":
    main()
