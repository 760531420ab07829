/** What more than one scene needs. */
import { drawFace } from "../art/faces.js";
import { drawIcon } from "../art/icons.js";
import { drawPlayer } from "../art/players.js";
import { el } from "../dom.js";

/** @typedef {import("../types.js").Screen} Screen */
/** @typedef {import("../dom.js").Child} Child */

/** In the order that a face is said in. */
export const KINDS = /** @type {const} */ (["eyes", "mouth", "head"]);

/** @type {(screen: Screen, names: string[]) => import("../types.js").Part[]} */
export const partsNamed = ({ art }, names) => art.parts.filter((part) => names.includes(part.name));

/** A real box may have other colours than the theme's. @type {(screen: Screen) => import("../types.js").Figure[]} */
export const figuresOf = ({ art, scene }) =>
  art.figures.map((figure, n) =>
    scene?.kind === "shop" ? { ...figure, colour: scene.colours[n] } : figure,
  );

/** @type {(screen: Screen, face: string[], otherwise?: string) => HTMLElement} */
export const namedFace = (screen, face, otherwise = "") =>
  el(
    "figure",
    { class: "face" },
    drawFace(partsNamed(screen, face)),
    el("figcaption", {}, face.filter(Boolean).join(" ") || otherwise),
  );

/** Everyone's place at the table. @type {(screen: Screen, things: (seat: number) => Child[]) => HTMLElement} */
export const places = (screen, things) =>
  el(
    "ul",
    { class: "places", "aria-label": "Players" },
    ...screen.players.map((player, seat) => {
      const [won, turn] = [screen.winners?.includes(seat), screen.turn === seat];
      const name = el(
        "p",
        { class: "who" },
        drawPlayer(player, seat),
        el("b", {}, player.name, screen.seat === seat && " (you)"),
      );
      const flag =
        (won || turn) &&
        el("p", { class: "flag" }, won && drawIcon("winner"), won ? "Winner!" : "My turn");
      return el("li", { class: won ? "won" : turn ? "turn" : "" }, flag, ...things(seat), name);
    }),
  );
