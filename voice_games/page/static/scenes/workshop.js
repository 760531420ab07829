/** Wacky Faces: building in secret, and the parade. */
import { drawPart } from "../art/faces.js";
import { drawIcon } from "../art/icons.js";
import { button, el, redraw } from "../dom.js";
import { tap } from "../host.js";
import { KINDS, namedFace } from "./pieces.js";
import { scores } from "./scores.js";

/** @typedef {import("../types.js").Screen} Screen */
/** @typedef {import("../types.js").Workshop} Workshop */

const STEPS = /** @type {const} */ (["head", "eyes", "mouth"]);
const ASKS = { head: "Pick a head", eyes: "Pick some eyes", mouth: "Pick a mouth" };

/** It stays on this screen until it is handed in. */
let draft = ["", "", ""];

/** @type {(screen: Screen) => boolean} */
export const isBuilding = ({ scene, asleep }) =>
  !asleep && scene?.kind === "workshop" && Boolean(scene.free);

/** @type {(screen: Screen, scene: Workshop) => import("../dom.js").Child[]} */
export function workshop(screen, scene) {
  const [challenge, standing] = scores(screen, scene);
  if (!scene.free) draft = ["", "", ""];
  if (isBuilding(screen)) return [challenge, bench(screen, scene.own ?? [], scene.free ?? [])];
  const faces = scene.parade ?? (scene.own ? [scene.own] : []);
  return [
    challenge,
    faces.length > 0 &&
      el("div", { class: "parade" }, ...faces.map((face) => namedFace(screen, face))),
    scene.building &&
      !scene.own &&
      el("p", { class: "busy" }, drawIcon("building"), "The Builders are busy"),
    standing,
  ];
}

/** @type {(screen: Screen, own: string[], free: string[]) => HTMLElement} */
function bench(screen, own, free) {
  const element = el("div", { class: "bench", tabindex: "-1" });
  // Another Builder may have handed in a part that this one was holding.
  draft = draft.map((name, n) => (free.includes(name) ? name : own[n]));
  /** @type {(kind: (typeof KINDS)[number], name: string) => void} */
  const wear = (kind, name) => {
    draft = draft.map((old, n) => (KINDS[n] === kind ? name : old));
    draw();
  };
  const draw = () =>
    redraw(element, draft, () => {
      const kind = STEPS.find((each) => !draft[KINDS.indexOf(each)]);
      const onOffer = screen.art.parts.filter(
        (part) => part.kind === kind && free.includes(part.name),
      );
      const changes = screen.art.parts.filter((part) => draft.includes(part.name));
      return [
        namedFace(screen, draft, "your face"),
        el(
          "div",
          {},
          el("h2", {}, kind ? ASKS[kind] : "Is it ready?"),
          el(
            "div",
            { class: "shelf" },
            ...onOffer.map((part) =>
              button(drawPart(part), part.name, () => wear(part.kind, part.name)),
            ),
            !kind &&
              button(drawIcon("yes"), "Ready!", () => tap("face", { parts: draft }), "choice"),
            ...changes.map((part) =>
              button(drawIcon("undo"), `Change ${part.kind}`, () => wear(part.kind, ""), "quiet"),
            ),
          ),
        ),
      ];
    });
  draw();
  return element;
}
