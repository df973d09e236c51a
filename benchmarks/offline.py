"""What play with no server costs, in Chromium: the download, the start, a move and the frames.

The start has two baselines, both with no page and no snapshot, from the same stored files:
Pyodide by itself, and Pyodide up to a first move. The host is stopped for all of it.
Run it from the checkout: `python -m benchmarks.offline`.
"""

import gzip
import json
import tempfile
from pathlib import Path
from statistics import fmean, median, quantiles

from playwright.sync_api import Page

from benchmarks.frames import RECORD, frames, report
from capicua import VARIANTS
from capicua.server.local.build import PYODIDE
from capicua.server.local.export import export_site
from tests.support.browser import PHONE, chromium, visitor
from tests.support.local import pyodide, static_host

STARTS = 5
ROUNDS = 3
STILL_MS = 5000
HEAVY = ("mexican-train", "chicken-foot", "five-up")
LARGEST = {f"{game}, double-15": (game, {"max_pip": 15}) for game in HEAVY[:2]}
GAMES = {game: (game, {}) for game in VARIANTS} | LARGEST

IMPORTS = """
import sys, time
sys.path.insert(0, "/engine.zip")
from capicua import Round, rules
from capicua.bots import bot
"""
FIRST_MOVE = f"""{IMPORTS}
round_ = Round.deal(rules("draw"), 1)
bot("hard").choose(round_.view(round_.turn))
"null"
"""
# The engine is started first, as it is in the snapshot. It loads no network.
MOVES = f"""{IMPORTS}
import json
from capicua.server.local.engine.in_browser import start
start("en")
times = {{}}
for name, (variant, options) in {GAMES}.items():
    for seed in range({ROUNDS}):
        round_, player = Round.deal(rules(variant, **options), seed), bot(LEVEL, seed)
        while not round_.result:
            view, began = round_.view(round_.turn), time.perf_counter()
            action = player.choose(view)
            if len(view.legal_actions()) > 1:
                times.setdefault(name, []).append(1000 * (time.perf_counter() - began))
            round_ = round_.apply(action)
json.dumps(times)
"""
PLAIN_WORKER = f"""
import {{ loadPyodide }} from "../{PYODIDE}/pyodide.js";
import createPyodideModule from "../{PYODIDE}/pyodide.asm.js";
onmessage = async ({{ data: [folder, program] }}) => {{
  const [indexURL, stdLibURL] = ["/{PYODIDE}/", `/${{folder}}/standard.zip`];
  const python = await loadPyodide({{ indexURL, stdLibURL, createPyodideModule }});
  if (!program) return postMessage("null");
  python.FS.writeFile("/engine.zip", await (await fetch(`/${{folder}}/engine.zip`)).bytes());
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
# In a worker that has just started from its snapshot, and has loaded no network.
HINT = """async (folder) => {
  const { callEngine } = await import(`/${folder}/static/js/local/engine.js`);
  const { code } = await callEngine("match.start", { query: "game=partnership", seed: 1 });
  await callEngine("match.open", {}, code);
  const times = [];
  for (const name of ["hint.options", "hint.tiles"]) {
    const start = performance.now();
    await callEngine(name, {}, code);
    times.push(performance.now() - start);
  }
  return times;
}"""
# Seven computers play three rounds of Mexican Train, as fast as the engine can.
THINK = """async (folder) => {
  const { callEngine } = await import(`/${folder}/static/js/local/engine.js`);
  const query = "game=mexican-train&players=8&level=network&rounds=3";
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


def time_moves(page: Page, folder: str, level: str) -> None:
    _, by_game = page.evaluate(RUN_PLAIN, [folder, f"LEVEL = {level!r}\n{MOVES}"])
    every = [time for times in by_game.values() for time in times]
    firsts = [times[0] for times in by_game.values()]
    print(
        f"{level}: the very first move {firsts[0]:.1f} ms, a game's first up to {max(firsts):.1f}"
    )
    for name, times in {"all": every, **{n: by_game[n] for n in (*HEAVY, *LARGEST)}}.items():
        print(
            f"  {name}, {len(times)} decisions: mean {fmean(times):.1f} ms, p99 "
            f"{quantiles(times, n=100, method='inclusive')[-1]:.1f} ms, longest {max(times):.1f} ms"
        )


def measure(page: Page, folder: str) -> None:
    page.add_init_script(WHEN_DEALT)
    first = table_start(page)
    page.evaluate(STORE_WORKER, PLAIN_WORKER)
    ours, bare, plain = [], [], []
    for _ in range(STARTS):
        page.goto("/learn-glossary.html")
        bare.append(page.evaluate(RUN_PLAIN, [folder, ""])[0])
        plain.append(page.evaluate(RUN_PLAIN, [folder, FIRST_MOVE])[0])
        ours.append(table_start(page))
    baselines = median(bare), median(plain)
    print("Pyodide by itself: {:.0f} ms; to a first move: {:.0f} ms".format(*baselines))
    for name, time in (("the first time", first), ("later", median(ours))):
        shares = " and ".join(f"{time / baseline:.2f}" for baseline in baselines)
        print(f"To a dealt table, {name}: {time:.0f} ms, {shares} of those")

    print("The first hint: {:.0f} ms; who has what: {:.0f} ms".format(*page.evaluate(HINT, folder)))
    for level in ("hard", "network"):
        time_moves(page, folder, level)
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
