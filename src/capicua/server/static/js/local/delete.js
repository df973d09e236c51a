// The question before a match or a sheet is deleted. Its markup is local/templates/delete.html.

import { find } from "../lib/dom.js";
import { remove } from "./store.js";

const dialog = /** @type {HTMLDialogElement} */ (find(document, "#delete"));

/** @param {string} code @param {() => void} deleted */
export function askToDelete(code, deleted) {
  dialog.returnValue = "";
  dialog.onclose = () => dialog.returnValue && remove(code).then(deleted);
  dialog.showModal();
}
