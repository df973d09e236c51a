// The replay of a match on this device, and its record.

import { findAll } from "../lib/dom.js";
import { ask, reason } from "../lib/net/api.js";
import { showReplay } from "../review/controls.js";
import { Timeline } from "../review/timeline.js";
import { callEngine } from "./engine.js";
import { askedMatch, fillPage, showFailure } from "./frame.js";

const code = askedMatch();

try {
  const { html, replay, seat, record } = await callEngine("replay.open", {}, code);
  fillPage(html);
  const timeline = new Timeline(replay, (number) => callEngine("replay.round", { number }, code));
  const { widget } = showReplay(timeline, seat);
  const file = new Blob([record], { type: "text/plain" });
  for (const link of findAll(document, "a[download]"))
    link.setAttribute("href", URL.createObjectURL(file));
  for (const button of findAll(document, "[data-review-on-server]")) {
    button.onclick = () =>
      ask("POST", "/replays", file).then(
        (upload) => location.assign(`/replay/${upload.code}`),
        (error) => {
          button.closest("dialog")?.close();
          widget.notices.tell(reason(error));
        },
      );
  }
} catch (error) {
  showFailure(error);
}
