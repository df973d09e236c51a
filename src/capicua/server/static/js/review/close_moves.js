// The moves that cannot be told from the best. A hint and a review each list them all, since the
// other may have named any of them as its best.

import { t } from "../lib/i18n.js";
import { actionName } from "./words.js";

/** @import { Scene } from "../board/types.js" */

/** One sentence, or none. @param {Scene} scene @param {string[]} actions */
export function closeMoves(scene, actions) {
  const moves = actions.map((action) => actionName(scene, action)).join(", ");
  return moves ? [t("Close to the best: {moves}.", { moves })] : [];
}

/** The same for a hint. @param {Scene} scene @param {import("../lib/wire.js").Option[]} others */
export function closeOptions(scene, others) {
  const close = others.filter((option) => option.close);
  const move = close.map(({ action }) => actionName(scene, action)).join(", ");
  return move ? [t("About as good: {move}.", { move })] : [];
}
