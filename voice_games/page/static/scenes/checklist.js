/** Guess Your Face: a question and what its answer crosses off, a final guess, or a checklist. */
import { drawPart } from "../art/faces.js";
import { el, unseen } from "../dom.js";
import { markChoices } from "../presses.js";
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
/** @typedef {import("../types.js").Part} Part */
/**
 * @typedef {object} Checklist
 * @property {string[][]} faces As much of each face as this screen may see.
 * @property {number[]} out
 * @property {number} whose The seat whose checklist is shown.
 * @property {string[]} left The parts that are still possible.
 * @property {string[] | null} guess
 * @property {string[] | null} [really] The face, once a final guess has been judged.
 * @property {string[]} [asked]
 * @property {boolean} [answer]
 * @property {string[]} [going] The parts that the answer crosses off.
 */

const ORDER = /** @type {const} */ (["head", "eyes", "mouth"]);
const PARTS_A_PAGE = 15;

/** @type {(view: View, kind: string) => Part[]} */
const leftOf = (view, kind) => partsNamed(view, view.scene.left).filter((p) => p.kind === kind);

/**
 * Draws parts as tiles. A tap on a part asks about it.
 * @type {(view: View, parts: Part[]) => HTMLElement}
 */
function list(view, parts) {
  const { going = [] } = /** @type {Checklist} */ (view.scene);
  return tiles(
    "parts",
    ...parts.map((part) => {
      const gone = going.includes(part.name);
      const words = el("span", {}, part.name, gone && unseen(", crossed off"));
      const kind = `${part.kind} ${gone ? "going" : ""}`;
      return tile(drawPart(part), words, kind, view.choose("ask", part.name));
    }),
  );
}

/**
 * Draws every part still possible, with a tab for each kind if there are too many to fit.
 * @type {(view: View) => HTMLElement}
 */
function wholeList(view) {
  const kinds = ORDER.map((kind) => leftOf(view, kind));
  if (kinds.flat().length <= PARTS_A_PAGE) return list(view, kinds.flat());
  const holder = el("div", { class: "checklist" });
  /** @type {(open: number, page: number) => void} */
  const turnTo = (open, page) => {
    const pages = Math.ceil(kinds[open].length / PARTS_A_PAGE);
    const tabs = kinds.map((parts, n) => {
      const turn = () => {
        turnTo(n, n === open ? (page + 1) % pages : 0);
        markChoices();
        /** @type {HTMLElement} */ (holder.querySelector("[aria-pressed=true]")).focus();
      };
      const tab = tile(drawPart(parts[0]), unseen(ORDER[n]), "tab", turn);
      tab.classList.remove("piece");
      tab.setAttribute("aria-pressed", String(n === open));
      return tab;
    });
    const shown = kinds[open].slice(page * PARTS_A_PAGE, (page + 1) * PARTS_A_PAGE);
    holder.replaceChildren(list(view, shown), tiles("tabs", ...tabs));
  };
  turnTo(
    kinds.findIndex((parts) => parts.length > 1),
    0,
  );
  return holder;
}

/**
 * Draws the parts of the kinds asked about. If too many, only those being crossed off.
 * @type {(view: View, kinds: string[]) => HTMLElement}
 */
function listAskedAbout(view, kinds) {
  const { going = [] } = /** @type {Checklist} */ (view.scene);
  const parts = ORDER.filter((kind) => kinds.includes(kind)).flatMap((kind) => leftOf(view, kind));
  const gone = parts.filter((part) => going.includes(part.name));
  const fits = parts.length <= PARTS_A_PAGE || !gone.length;
  return list(view, (fits ? parts : gone).slice(0, PARTS_A_PAGE));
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
    const { guess, really, answer, asked, whose } = /** @type {Checklist} */ (view.scene);
    if (guess) {
      const guessed = tile(marked(faceOf(view, guess), verdict(answer)), nameOf(guess), "card");
      const truth =
        really && !answer && tile(faceOf(view, really), `Really: ${nameOf(really)}`, "card");
      return [tiles("", guessed, truth)];
    }
    if (asked) {
      const { picture, name } = questionAbout(view, asked);
      return [tiles("question", tile(marked(picture, verdict(answer)), `${name}?`, "card"))];
    }
    if (view.seat !== null && view.scene.out.includes(view.seat)) return [theOthers(view)];
    const owner = view.seat === whose ? "you" : view.players[whose].name;
    return [el("h2", { class: "unseen" }, `What could ${owner} be?`), wholeList(view)];
  },

  shelf(view) {
    const { asked, out } = /** @type {Checklist} */ (view.scene);
    if (asked) return [listAskedAbout(view, questionAbout(view, asked).kinds)];
    return view.seat === null || out.includes(view.seat) ? [] : [theOthers(view)];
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
