// Copying and sharing an invitation. Its markup is templates/parts/people.html.

import { find, findAll, hit, setText } from "./dom.js";
import { t } from "./i18n.js";

/**
 * Plain HTTP has no clipboard API, only the old command.
 * @param {HTMLInputElement | HTMLTextAreaElement} link
 */
export async function copy(link) {
  try {
    await navigator.clipboard.writeText(link.value);
    return true;
  } catch {
    const pressed = /** @type {HTMLElement} */ (document.activeElement);
    link.focus();
    link.setSelectionRange(0, link.value.length);
    const copied = document.execCommand("copy");
    if (copied) pressed.focus();
    return copied;
  }
}

export function setUpSharing() {
  for (const button of findAll(document, "[data-share]")) button.hidden = !navigator.share;
  document.addEventListener("click", async (event) => {
    const invitation = hit(event, ".invitation");
    if (!invitation) return;
    const link = /** @type {HTMLInputElement} */ (find(invitation, "input"));
    if (hit(event, "input")) link.select();
    // It rejects when the sheet is dismissed.
    if (hit(event, "[data-share]")) await navigator.share({ url: link.value }).catch(() => {});
    if (!hit(event, "[data-copy]")) return;
    const said = (await copy(link)) ? t("Link copied.") : t("The link is selected: copy it.");
    setText(find(invitation, "[role=status]"), said);
  });
}
