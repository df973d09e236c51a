// The dialog that chooses a theme and a game. It is filled only when it is opened.

import { find, hit, make } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { reason } from "../lib/net/api.js";
import { fetchChoices } from "./source.js";

/** @import { Wanted } from "./types.js" */

/** @param {() => Wanted} chosen @param {(query: string) => void} choose */
export function setUpChoices(chosen, choose) {
  const dialog = /** @type {HTMLDialogElement} */ (find(document, "#choices"));
  const body = find(dialog, ".panel-body");

  find(document, "[data-opens=choices]").onclick = async () => {
    body.replaceChildren(make("p", "muted", t("Loading…")));
    try {
      // The address may name a theme that does not exist.
      const { html } = await fetchChoices(chosen()).catch(() => fetchChoices({}));
      body.replaceChildren(...new DOMParser().parseFromString(html, "text/html").body.children);
    } catch (error) {
      body.replaceChildren(make("p", "", reason(error)));
    }
  };
  body.onclick = (event) => {
    const link = hit(event, "a");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    dialog.close();
    choose(link.search);
  };
}
