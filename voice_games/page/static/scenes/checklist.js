/** Guess Your Face: a question and what its answer crosses off, a final guess, or a checklist. */
import { drawPart } from "../art/faces.js";
import { el, label, unseen } from "../dom.js";
import {
  faceChoice,
  faceOf,
  marked,
  nameOf,
  partsNamed,
  questionAbout,
  tile,
  tiles,
  verdict,
} from "./pieces.js";

/** @typedef {import("../types.js").View} View */
/**
 * @typedef {object} Checklist
 * @property {string[][]} faces As much of each as this screen may see.
 * @property {number[]} out
 * @property {number} whose
 * @property {string[]} left
 * @property {string[] | null} guess
 * @property {string[] | null} [really] The face, once a final guess has been judged.
 * @property {string[]} [asked]
 * @property {boolean} [answer]
 * @property {string[]} [going]
 * @property {string} [part] It is being described.
 */

const ORDER = ["head", "eyes", "mouth"];

/** @type {(view: View, kinds: string[]) => HTMLElement} */
function list(view, kinds) {
  const { left, going = [] } = /** @type {Checklist} */ (view.scene);
  const parts = kinds.flatMap((kind) => partsNamed(view, left).filter((p) => p.kind === kind));
  return tiles(
    "parts",
    ...parts.map((part) => {
      const gone = going.includes(part.name);
      const words = el("span", {}, part.name, gone && unseen(", crossed off"));
      return tile(drawPart(part), words, `${part.kind} ${gone ? "going" : ""}`);
    }),
  );
}

/** @type {(view: View) => HTMLElement} */
const theOthers = (view) =>
  tiles(
    "others",
    ...view.players.map(
      ({ name }, seat) =>
        seat !== view.seat && tile(faceOf(view, view.scene.faces[seat]), name, "card"),
    ),
  );

/** @type {import("../types.js").Drawing} */
export const checklist = {
  stage(view) {
    const { guess, really, answer, asked, part, whose } = /** @type {Checklist} */ (view.scene);
    if (part) return [tiles("", ...partsNamed(view, [part]).map((p) => tile(drawPart(p), part)))];
    if (guess) {
      const guessed = tile(marked(faceOf(view, guess), verdict(answer)), nameOf(guess), "card");
      const truth =
        really && !answer && tile(faceOf(view, really), `Really: ${nameOf(really)}`, "card");
      return [tiles("", guessed, truth)];
    }
    if (asked) {
      const { picture, name, kinds } = questionAbout(view, asked);
      return [
        tiles("question", tile(marked(picture, verdict(answer)), `${name}?`, "card")),
        list(
          view,
          ORDER.filter((kind) => kinds.includes(kind)),
        ),
      ];
    }
    const owner = view.seat === whose ? "you" : view.players[whose].name;
    const waiting = view.seat !== null && view.seat !== view.turn;
    return [
      waiting && theOthers(view),
      el("h2", {}, label(`What could ${owner} be?`)),
      list(view, ORDER),
    ];
  },

  holding(view, seat) {
    const { faces, out } = /** @type {Checklist} */ (view.scene);
    if (!faces[seat].some(Boolean)) return { picture: unseen("A secret face: ") };
    const face = marked(faceOf(view, faces[seat]), out.includes(seat) && !view.winners && "no");
    face.append(unseen(`${nameOf(faces[seat])}: `));
    return { picture: face, note: out.includes(seat) ? "Out" : "" };
  },

  lastMove: (view, { asked, guess, answer }) =>
    answer !== undefined &&
    el(
      "span",
      { class: "chip" },
      marked(
        guess ? faceOf(view, guess) : questionAbout(view, asked ?? []).picture,
        verdict(answer),
      ),
    ),

  choice(view, choice) {
    const known = view.scene.faces[view.turn ?? 0];
    const isFinal = choice.intent === "begin_final" && known.some(Boolean);
    return isFinal ? marked(faceOf(view, known), "begin_final") : faceChoice(view, choice);
  },
};
