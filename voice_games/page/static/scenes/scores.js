/** The standing, for Wacky Faces and for games whose faces are on a real table. */
import { drawIcon } from "../art/icons.js";
import { el } from "../dom.js";
import { places } from "./pieces.js";

const MOST_TOKENS = 10;

/** @type {(screen: import("../types.js").Screen, scene: import("../types.js").Standing) => import("../dom.js").Child[]} */
export const scores = (screen, { scores: counts, of, director, challenge }) => [
  challenge &&
    !screen.winners &&
    el("p", { class: "challenge" }, drawIcon("challenge"), el("span", {}, `Wanted: ${challenge}`)),
  places(screen, (seat) => [
    el(
      "p",
      { class: "tokens" },
      ...Array.from({ length: Math.min(counts[seat], MOST_TOKENS) }, () =>
        drawIcon(of === "points" ? "star" : "question"),
      ),
    ),
    el("p", { class: "score" }, `${counts[seat]} ${counts[seat] === 1 ? of.slice(0, -1) : of}`),
    director === seat &&
      !screen.winners &&
      el("p", { class: "role" }, drawIcon("director"), "Director"),
  ]),
];
