/** Draws Wacky Faces: the face being built, the parade, and the winning face taking a bow. */
import { el } from "../dom.js";
import { faceChoice, faceOf, marked, nameOf, tile, tiles } from "./pieces.js";
import { pointFor, poster, scores } from "./scores.js";

/** @typedef {import("../types.js").View} View */
/**
 * @typedef {object} Workshop
 * @property {string[] | null} [face] The face being built, so far.
 * @property {string[][]} [parade]
 * @property {number} [entry] The index of the parade's face that has stepped forward.
 * @property {string[]} [bow] The face that has just won the round.
 * @property {number} [builder]
 * @property {string[][] | null} best Each seat's face for the ending.
 */

/** @type {(view: View, face: string[], entry: number, kind?: string) => HTMLElement} */
const contestant = (view, face, entry, kind = "") =>
  tile(
    marked(faceOf(view, face), entry + 1),
    nameOf(face),
    `card ${kind}`,
    view.choose("pick", String(entry + 1)),
  );

/** @type {import("../types.js").Drawing} */
export const workshop = {
  stage(view) {
    const { face, parade, entry, bow, builder } = /** @type {Workshop} */ (view.scene);
    if (bow) {
      const winner = tile(faceOf(view, bow), nameOf(bow), "card bowing");
      return [tiles("row-of", winner, builder !== undefined && pointFor(view, builder))];
    }
    if (parade?.length && entry !== undefined) {
      return [tiles("parade", contestant(view, parade[entry], entry, "stepping"))];
    }
    if (parade?.length) {
      return [
        poster(view),
        tiles("row-of parade", ...parade.map((each, n) => contestant(view, each, n))),
      ];
    }
    if (face) return [poster(view), tiles("", tile(faceOf(view, face), nameOf(face), "card"))];
    return scores.stage(view);
  },

  shelf(view) {
    const { parade = [], entry } = /** @type {Workshop} */ (view.scene);
    const others = parade.map((each, n) => n !== entry && contestant(view, each, n));
    return entry === undefined ? [] : [poster(view), tiles("parade", ...others)];
  },

  holding(view, seat) {
    const [held, best] = [scores.holding(view, seat), view.scene.best?.[seat]];
    if (!view.winners || !best?.every(Boolean)) return held;
    return { ...held, picture: marked(faceOf(view, best), view.scene.scores[seat]) };
  },

  lastMove: (view, { bow }) =>
    Boolean(bow) && el("span", { class: "chip" }, marked(faceOf(view, bow), "star")),

  choice(view, choice) {
    const number = Number(choice.args[0]);
    const face = choice.intent === "pick" && view.scene.parade?.[number - 1];
    return face ? marked(faceOf(view, face), number) : faceChoice(view, choice);
  },
};
