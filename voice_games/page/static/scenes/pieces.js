/** Drawing helpers that several scenes share. */
import { drawFace, drawFeature, drawPart } from "../art/faces.js";
import { drawIcon } from "../art/icons.js";
import { el, label, oneAtATime } from "../dom.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../dom.js").Child} Child */

/**
 * The number of columns that gives the biggest squares, in a space of that aspect ratio.
 * @type {(count: number, widthToHeight: number) => number}
 */
function columnsFor(count, widthToHeight) {
  /** @type {(columns: number) => number} */
  const side = (columns) => Math.min(widthToHeight / columns, 1 / Math.ceil(count / columns));
  const options = Array.from({ length: count }, (_, n) => n + 1);
  return options.reduce((best, each) => (side(each) > side(best) ? each : best), 1);
}

/**
 * Lays out tiles in a grid. Nothing is measured: each tile takes an equal share of the space,
 * so they can't overflow.
 * @type {(kind: string, ...children: Child[]) => HTMLElement}
 */
export function tiles(kind, ...children) {
  const room = el("div", { class: `tiles ${kind}` }, ...children);
  const count = room.children.length;
  room.dataset.count = count > 6 ? "many" : count > 3 ? "some" : "few";
  room.style.setProperty("--in-a-row", String(count));
  room.style.setProperty("--when-wide", String(columnsFor(count, 1.9)));
  room.style.setProperty("--when-square", String(columnsFor(count, 1.05)));
  return room;
}

/**
 * A picture with a label. With an action, the tile is a button.
 * @type {(picture: Child, words?: Child, kind?: string, action?: () => unknown) => HTMLElement}
 */
export function tile(picture, words = "", kind = "", action = undefined) {
  const children = [picture, words && label(words)];
  if (!action) return el("div", { class: `tile ${kind}` }, ...children);
  const made = el("button", { type: "button", class: `tile piece ${kind}` }, ...children);
  made.addEventListener("click", oneAtATime(action));
  return made;
}

/**
 * Adds an icon or a number to a picture's corner.
 * @type {(picture: Node, mark: string | number | false) => HTMLElement}
 */
export const marked = (picture, mark) =>
  el(
    "span",
    { class: "marked" },
    picture,
    mark !== false &&
      el("b", { class: "mark" }, typeof mark === "number" ? String(mark) : drawIcon(mark)),
  );

/**
 * The icon's name for an answer: yes, no, or a question mark while there is none.
 * @type {(answer: boolean | null | undefined) => string}
 */
export const verdict = (answer) => (answer ? "yes" : answer === false ? "no" : "question");

/** @type {(view: View, names: string[]) => import("../types.js").Part[]} */
export const partsNamed = ({ art }, names) => art.parts.filter((part) => names.includes(part.name));

/** @type {(view: View, face: string[]) => SVGSVGElement} */
export const faceOf = (view, face) => drawFace(partsNamed(view, face));

/** @type {(face: string[]) => string} */
export const nameOf = (face) => face.filter(Boolean).join(" ");

/**
 * The picture, name and kind of the feature or part that `term` names. Empty if it is unknown.
 * @type {(view: View, term: string) => {picture: SVGSVGElement, name: string, kind: string}[]}
 */
function subject(view, term) {
  const feature = view.art.features.find(({ id }) => id === term);
  if (feature) return [{ ...feature, picture: drawFeature(feature) }];
  return partsNamed(view, [term]).map((part) => ({ ...part, picture: drawPart(part) }));
}

/** @type {(view: View, terms: string[]) => {picture: HTMLElement, name: string, kinds: string[]}} */
export function questionAbout(view, terms) {
  const subjects = terms.flatMap((term) => subject(view, term));
  const pictures = subjects.length ? subjects.map((each) => each.picture) : [drawIcon("host")];
  return {
    picture: el("span", { class: "held" }, ...pictures),
    name: subjects.map(({ name }) => name).join(" or "),
    kinds: subjects.map(({ kind }) => kind),
  };
}

/**
 * The picture for a choice in a face game, or false if it has none of its own.
 * @type {NonNullable<import("../types.js").Drawing["choice"]>}
 */
export function faceChoice(view, { intent, args }) {
  const [part] = partsNamed(view, args);
  if (intent === "ask" || intent === "ask_any") return questionAbout(view, args).picture;
  if (intent === "part") return Boolean(part) && drawPart(part);
  if (intent === "face" || intent === "final") return faceOf(view, args);
  const kind = /** @type {typeof part.kind} */ (args[0]);
  return intent === "change" && marked(drawPart({ name: "", kind, features: [] }), "undo");
}
