// The page holds every world's ladder and shows one. The address says which, so that Back and a
// reload return to it. A page that was rendered ahead knows neither that nor the reader's world.

import { findAll } from "../lib/dom.js";
import { currentWorld } from "../site/worlds.js";

const tabs = () => findAll(document, ".ladder-tabs a");

function show() {
  const ladders = findAll(document, "[data-ladder]");
  const worlds = ladders.map((ladder) => ladder.dataset.ladder);
  const asked = new URLSearchParams(location.search).get("world") ?? "";
  const world = [asked, currentWorld()].find((id) => worlds.includes(id)) ?? worlds[0];
  for (const ladder of ladders) ladder.hidden = ladder.dataset.ladder !== world;
  for (const tab of tabs()) tab.ariaCurrent = tab.dataset.shows === world ? "true" : null;
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-shows]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) {
    return;
  }
  event.preventDefault();
  history.replaceState(null, "", link.href);
  show();
  // The link may have been in the ladder that is now hidden.
  tabs()
    .find((tab) => tab.ariaCurrent)
    ?.focus();
});
document.addEventListener("pagefill", show);
document.addEventListener("worldchange", show);
show();
