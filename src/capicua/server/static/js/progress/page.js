// A page that shows progress. With no server it came as a newcomer would see it, and the engine
// draws it again for the progress on this device. Other scripts hear "pagefill" afterwards.

import { version } from "../lib/app.js";
import { find, findAll, make } from "../lib/dom.js";
import { drawPieces } from "../lib/loose_tiles.js";
import { reason } from "../lib/net/api.js";
import { deviceProgress } from "./device.js";

const main = find(document, "main");

async function redraw() {
  const { path = "", always } = find(main, "[data-path]").dataset;
  const progress = deviceProgress();
  if (!progress && always === undefined) return;
  main.ariaBusy = "true";
  const { callEngine } = await import("../local/engine.js");
  const world = document.getElementById("world")?.dataset.world ?? "";
  try {
    const html = await callEngine("page", {
      path,
      query: location.search.slice(1),
      world,
      progress,
    });
    main.replaceChildren(...new DOMParser().parseFromString(html, "text/html").body.children);
    drawPieces(main);
    document.dispatchEvent(new Event("pagefill"));
  } catch (error) {
    for (const old of findAll(main, ":scope > .notice.error")) old.remove();
    main.prepend(Object.assign(make("p", "notice error", reason(error)), { role: "alert" }));
  } finally {
    main.ariaBusy = null;
  }
}

const refresh = () => (version ? redraw() : location.reload());

// After Back, or once the server has what was done offline, the page is behind.
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
document.addEventListener("progresssent", () => version || refresh());
if (version) redraw();
