// The page of a match on this device. Its address has the match's code, or a form's fields.

import { askToPersist, callEngine } from "./engine.js";
import { askedMatch, showFailure } from "./frame.js";

/** Deal what the form asked for. Afterwards the address names the match, so a reload resumes it. */
async function deal() {
  const fields = new URLSearchParams(location.search);
  const { code, form } = await callEngine("match.start", { query: String(fields) });
  if (form) return location.replace(form);
  history.replaceState(null, "", `?match=${code}${fields.has("guide") ? "&guide=1" : ""}`);
  askToPersist();
}

async function openMatch() {
  if (!askedMatch()) await deal();
  return askedMatch() && callEngine("match.open", {}, askedMatch());
}

try {
  // The table's many scripts load while the engine starts, and not before it.
  const [match, { showTable }] = await Promise.all([openMatch(), import("./show_table.js")]);
  if (match) await showTable(match);
} catch (error) {
  showFailure(error);
}
