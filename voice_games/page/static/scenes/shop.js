/** Ice Cream: the cones, and the tubs that the scoops wait in. */
import { drawCone, drawFlavour } from "../art/flavours.js";
import { el, unseen } from "../dom.js";
import { figuresOf, places } from "./pieces.js";

/** How many scoops each cone had when it was last drawn. @type {number[]} */
let landed = [];

/** @type {(screen: import("../types.js").Screen, scene: import("../types.js").Shop) => HTMLElement[]} */
export function shop(screen, { cones, piles, goal }) {
  const figures = figuresOf(screen);
  const players = places(screen, (seat) => [
    el("div", { class: "cone" }, drawCone(figures, cones[seat], goal, landed[seat] ?? goal)),
    el("p", { class: "score" }, `${cones[seat].length} of ${goal}`, unseen(" scoops")),
  ]);
  landed = cones.map((cone) => cone.length);
  const tubs = figures.map((figure, n) =>
    el(
      "li",
      { class: piles[n] ? "" : "empty" },
      drawFlavour(figures, n),
      el("span", {}, unseen(`${figure.colour}, `), figure.flavour),
      el("b", {}, String(piles[n]), unseen(" waiting")),
    ),
  );
  return [players, el("ul", { class: "tubs", "aria-label": "Scoops to win" }, ...tubs)];
}
