// The small things on the cloth: the number at each end, whose train is whose, and targets.

import { icon, make } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { endOf } from "./actions.js";
import { markAt } from "./layout/geometry.js";
import { endSign, moveTo } from "./pieces.js";
import { avatar, playerName } from "./players.js";
import { describeEnd, endName, leaving, shownCount } from "./say/ends.js";
import { onTrack } from "./tracks.js";

/** @import { Arrangement } from "./layout/arrange.js" */
/** @import { Scene } from "./types.js" */

/** @param {Arrangement} plan @param {Scene} scene */
export function endMarks(plan, scene) {
  const { ends, result } = scene.view;
  return (result ? [] : ends).map((end) => {
    const mark = make("span", "end", endSign(scene.view, end));
    mark.classList.toggle("end-due", end.due);
    mark.classList.toggle("end-closed", !end.open);
    mark.role = "img";
    mark.title = describeEnd(scene, end);
    mark.ariaLabel = mark.title;
    mark.dataset.end = end.letter;
    if (!end.open) {
      mark.append(icon("lock"));
      mark.dataset.why = scene.view.refusals.ends[end.letter];
    }
    if (shownCount(scene, end)) mark.dataset.counts = `+${end.counts}`;
    const anchor = make("div", "anchor", mark);
    moveTo(anchor, markAt(plan.tips[end.letter]));
    return anchor;
  });
}

/** @param {Arrangement} plan @param {Scene} scene */
export function trackMarks({ tracks = [], tips }, scene) {
  return tracks.flatMap((track) => {
    const end = scene.view.ends.find(({ letter }) => letter === track.letter);
    if (!end) return [];
    const badge =
      end.owner === null ? make("span", "avatar", icon("train")) : avatar(scene, end.owner);
    const station = make(
      "span",
      "station",
      badge,
      end.marked && make("span", "marker", icon("train")),
    );
    station.title = endName(scene, end);
    station.ariaHidden = "true";
    const marks = [onTrack(track, -0.85, station)];
    if (track.folded) {
      // On a phone there is room for two characters.
      const fold = make("button", "fold", `${track.folded < 10 ? "+" : ""}${track.folded}`);
      fold.title = tn("Show {n} earlier tile", "Show {n} earlier tiles", track.folded);
      marks.push(onTrack(track, 0.6, fold));
    }
    if (track.length - Math.abs(tips[track.letter].x - track.start.x) > 5.5) {
      const name = end.owner === null ? t("Mexican train") : playerName(scene, end.owner);
      const label = make("span", `track-name${track.start.x < 0 ? " west" : ""}`, name);
      label.ariaHidden = "true";
      marks.push(onTrack(track, track.length, label));
    }
    return marks;
  });
}

/** @param {Scene} scene @param {string} action @param {import("./layout/geometry.js").Spot} spot */
export function targetButton(scene, action, spot) {
  const end = endOf(scene.view, action);
  const button = make("button", "target");
  button.dataset.action = action;
  button.ariaLabel = end
    ? t("Play {tile} on {pip}: {end}", { tile: spot.tile, pip: end.pip, end: endName(scene, end) })
    : t("Lead {tile}", { tile: spot.tile });
  button.ariaLabel = leaving(button.ariaLabel, action);
  const anchor = make("div", "anchor", button);
  moveTo(anchor, spot);
  return anchor;
}
