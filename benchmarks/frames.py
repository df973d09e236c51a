"""Frame times of a full Mexican Train table, with the processor slowed four times.

Eight players lay the second half of a round on a phone-sized page at normal speed. The baseline
is the same page standing still, which shows what the machine itself drops. Run it from the
checkout: `python -m benchmarks.frames`.
"""

import tempfile
from itertools import pairwise

from playwright.sync_api import Page

from capicua import Round
from tests.support.browser import PHONE, chromium, visitor
from tests.support.servers import serve
from tests.support.table_page import Stage, random_round

THROTTLE = 4
BUDGET_MS = 17
ALREADY_LAID = 50
MOVES = 20
SEED = 3

RECORD = """() => {
  const times = (window.frameTimes = []);
  const frame = (time) => {
    times.push(time);
    if (times === window.frameTimes) requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}"""
# The table is at rest when it has drawn the move and no tile is in the air.
AT_REST = """(laid) => document.querySelectorAll("[data-laid]").length === laid
  && !document.querySelector(".flying, .ripple")"""


def frames(page: Page) -> list[float]:
    times = page.evaluate("frameTimes")
    return sorted(later - earlier for earlier, later in pairwise(times))


def report(name: str, gaps: list[float]) -> float:
    within = sum(gap <= BUDGET_MS for gap in gaps) / len(gaps)
    print(
        f"{name:8} {len(gaps):5} frames, {within:6.1%} within {BUDGET_MS} ms, "
        f"p95 {gaps[int(len(gaps) * 0.95)]:.1f} ms, worst {gaps[-1]:.1f} ms"
    )
    return within


def half_played(round_: Round) -> bool:
    return len(round_.laid) >= ALREADY_LAID


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(folder) as server,
        chromium() as browser,
        visitor(browser, PHONE, base_url=server.url) as page,
    ):
        table = Stage(page, random_round("mexican-train", SEED, half_played, players=8))
        page.wait_for_load_state("networkidle")
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        page.evaluate(RECORD)
        page.wait_for_timeout(5000)
        still = report("still", frames(page))

        page.evaluate(RECORD)
        for _ in range(MOVES):
            if table.round.result:
                break
            table.play(table.round.legal_actions()[0])
            # Long enough for the pause before a move, so that passes and draws are seen too.
            page.wait_for_timeout(1100)
            page.wait_for_function(AT_REST, arg=len(table.round.laid), polling=200)
        playing = report("playing", frames(page))
        print(f"playing / still: {playing / still:.2f}")


if __name__ == "__main__":
    main()
