/** Draws a game whose pieces are on a real table: the scores, and whatever is being asked. */
import { drawIcon } from "../art/icons.js";
import { drawPlayer } from "../art/players.js";
import { el } from "../dom.js";
import { faceChoice, marked, questionAbout, tile, tiles, verdict } from "./pieces.js";

/** @typedef {import("../types.js").View} View */
/**
 * @typedef {object} Standing
 * @property {number[]} scores
 * @property {string} of What the scores count, in the plural, such as "points".
 * @property {number | null} [director]
 * @property {string} [challenge]
 * @property {number[]} [building]
 * @property {number} [builder] The seat that has just won a point.
 * @property {string[] | null} [asked]
 * @property {boolean} [answer]
 */

/**
 * The banner that shows the round's challenge, if there is one.
 * @type {(view: View) => HTMLElement | false}
 */
export const poster = ({ scene }) =>
  Boolean(scene.challenge) &&
  el(
    "p",
    { class: "poster" },
    drawIcon("challenge"),
    el("span", { class: "label" }, `Wanted: ${scene.challenge}`),
  );

/** @type {(view: View, seat: number) => HTMLElement} */
export const pointFor = ({ players }, seat) =>
  tile(marked(drawPlayer(players[seat]), "star"), players[seat].name, "card won");

/**
 * Tiles for whoever is acting: a point's winner, the Director and Builders, or the asker.
 * @type {(view: View) => import("../dom.js").Child[]}
 */
function cast(view) {
  const { director, building = [], builder, asked, answer } = /** @type {Standing} */ (view.scene);
  const { players, turn, curtain } = view;
  if (builder !== undefined) return [pointFor(view, builder)];
  /** @type {(seat: number, mark: string | false, role: string) => HTMLElement} */
  const playing = (seat, mark, role) =>
    tile(marked(drawPlayer(players[seat], curtain?.seat === seat), mark), role, "card");
  if (typeof director === "number") {
    return [
      playing(director, "director", `${players[director].name} directs`),
      ...building.map((seat) => playing(seat, "building", `${players[seat].name} builds`)),
    ];
  }
  const question = (asked || answer !== undefined) && questionAbout(view, asked ?? []);
  return [
    turn !== null && playing(turn, false, players[turn].name),
    question && tile(marked(question.picture, verdict(answer)), question.name, "card"),
  ];
}

/** @type {import("../types.js").Drawing} */
export const scores = {
  stage: (view) => [poster(view), tiles("", ...cast(view))],

  holding(view, seat) {
    const { scores: counts, of, director } = /** @type {Standing} */ (view.scene);
    const count = counts[seat];
    const stars = Array.from({ length: of === "points" ? count : 0 }, () => drawIcon("star"));
    const things = [director === seat && drawIcon("director"), ...stars].filter(Boolean);
    return {
      picture: things.length > 0 && el("span", { class: "stars" }, ...things),
      note: `${count} ${count === 1 ? of.slice(0, -1) : of}`,
    };
  },

  choice: faceChoice,
};
