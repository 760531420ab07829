/** What more than one scene needs. */
import { drawFace, drawFeature, drawPart } from "../art/faces.js";
import { drawIcon } from "../art/icons.js";
import { el, label } from "../dom.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../dom.js").Child} Child */

/** They share the room that they are given. @type {(kind: string, ...children: Child[]) => HTMLElement} */
export const tiles = (kind, ...children) => el("div", { class: `tiles ${kind}` }, ...children);

/** @type {(picture: Child, words?: Child, kind?: string) => HTMLElement} */
export const tile = (picture, words = "", kind = "") =>
  el("div", { class: `tile ${kind}` }, picture, words && label(words));

/** With an icon or a number in its corner. @type {(picture: Node, mark: string | number | false) => HTMLElement} */
export const marked = (picture, mark) =>
  el(
    "span",
    { class: "marked" },
    picture,
    mark !== false &&
      el("b", { class: "mark" }, typeof mark === "number" ? String(mark) : drawIcon(mark)),
  );

/** @type {(answer: boolean | null | undefined) => string} */
export const verdict = (answer) => (answer ? "yes" : answer === false ? "no" : "question");

/** @type {(view: View, names: string[]) => import("../types.js").Part[]} */
export const partsNamed = ({ art }, names) => art.parts.filter((part) => names.includes(part.name));

/** @type {(view: View, face: string[]) => SVGSVGElement} */
export const faceOf = (view, face) => drawFace(partsNamed(view, face));

/** @type {(face: string[]) => string} */
export const nameOf = (face) => face.filter(Boolean).join(" ");

/** A feature, or a part, that is asked about. @type {(view: View, term: string) => {picture: SVGSVGElement, name: string, kind: string}[]} */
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

/** @type {NonNullable<import("../types.js").Drawing["choice"]>} */
export function faceChoice(view, { intent, args }) {
  const [part] = partsNamed(view, args);
  if (intent === "ask" || intent === "ask_any") return questionAbout(view, args).picture;
  if (intent === "part") return Boolean(part) && drawPart(part);
  if (intent === "face" || intent === "final") return faceOf(view, args);
  const kind = /** @type {typeof part.kind} */ (args[0]);
  return intent === "change" && marked(drawPart({ name: "", kind, features: [] }), "undo");
}
