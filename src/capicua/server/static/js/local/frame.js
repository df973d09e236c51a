// A page whose frame is the same for every match, and whose inside comes from the engine.

import { find, setText } from "../lib/dom.js";
import { Refusal, reason } from "../lib/net/api.js";

/** The code of the match in the address. */
export const askedMatch = () => new URLSearchParams(location.search).get("match") ?? "";

/** @param {string} html What the engine rendered. */
export function fillPage(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  document.title = page.title;
  Object.assign(document.documentElement.dataset, page.documentElement.dataset);
  page.querySelector(".scene")?.remove();
  find(document, ".loading").replaceWith(...page.body.children);
  document.dispatchEvent(new Event("pagefill"));
}

/** @param {unknown} error */
export function showFailure(error) {
  const loading = find(document, ".loading");
  setText(find(loading, "h1"), reason(error));
  loading.ariaBusy = null;
  find(loading, "progress").hidden = true;
  find(loading, ".toast > p").hidden = false;
  const again = find(loading, ".key-primary");
  again.hidden = error instanceof Refusal && error.status > 0;
  again.onclick = () => location.reload();
}

// The link was rendered without the match, the choice or the move that is on show.
document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a.language");
  if (!(link instanceof HTMLAnchorElement)) return;
  const query = new URLSearchParams(location.search);
  query.delete("lang");
  if (new URL(link.href).searchParams.has("lang")) query.set("lang", link.hreflang);
  Object.assign(link, { search: String(query), hash: location.hash });
});
