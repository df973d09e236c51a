// The page of a replay on the server, which can be shared and is reviewed.

import { find, findAll } from "../lib/dom.js";
import { ask } from "../lib/net/api.js";
import { setUpSharing } from "../lib/share.js";
import { showReplay } from "./controls.js";
import { followReview } from "./progress.js";
import { Timeline } from "./timeline.js";

const source = find(document, "#replay-json");
/** @type {import("../lib/wire.js").Replay} */
const replay = JSON.parse(source.textContent ?? "");
const timeline = new Timeline(replay, (number) =>
  ask("GET", `/replays/${replay.code}/rounds/${number}`),
);
const replayer = showReplay(timeline, Number(source.dataset.seat));
const shared = /** @type {HTMLInputElement} */ (find(document, "#share input"));

replayer.addEventListener("shown", () => {
  shared.value = location.origin + location.pathname + timeline.link(replayer.cursor);
  find(document, "#share [role=status]").textContent = "";
  const { index, move, best } = replayer.cursor;
  // While the best move is pointed out, the table is as it was before the one played.
  const at = `round=${replay.rounds[index].number}&move=${move - Number(best)}`;
  for (const link of findAll(document, ".to-board")) {
    link.setAttribute("href", `/replay/${replay.code}/board?${at}`);
  }
});
setUpSharing();
followReview(
  find(document, ".progress"),
  replay,
  (review) => replayer.take(review),
  (problem) => replayer.warn(problem),
);
