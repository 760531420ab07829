/** The bench: a Builder's own screen for making a face. The host keeps the face across reloads. */
import { drawPart } from "../art/faces.js";
import { drawIcon } from "../art/icons.js";
import { button } from "../dom.js";
import { tap } from "../host.js";
import { faceOf, marked, nameOf, partsNamed, tile, tiles } from "./pieces.js";
import { poster } from "./scores.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {{facts: unknown, stage: Child[], text: string, buttons: HTMLElement[], hint: () => void, undo: () => void}} Bench */

const STEPS = /** @type {const} */ (["head", "eyes", "mouth"]);
// The order of a face's parts, as the host stores them.
const AS_SAID = ["eyes", "mouth", "head"];
const ASKS = { head: "Pick a head.", eyes: "Pick some eyes.", mouth: "Pick a mouth." };

// The challenge and unfinished face for which a hint was last asked.
let hintedAt = "";

/**
 * This seat's bench, or null if it has no face to build or a yes-or-no question comes first.
 * @type {(screen: import("../types.js").Screen, telling: import("../story.js").Telling, redraw: () => void) => Bench | null}
 */
export function benchOf({ now, art, asleep, context }, { asking, beat }, redraw) {
  const offered = !asleep && now.seat !== null && now.scene?.bench;
  if (!offered) return null;
  // The host is still narrating what came before the building, such as the challenge.
  const stillBeingSet = !asking && !beat?.scene?.bench;
  if (stillBeingSet || beat?.kind === "rules" || (context === "yes_no" && now.choices.length))
    return null;

  /** @type {{own: string[], free: string[], hints: string[], lost: string}} */
  const { own: face, free, hints, lost } = offered;
  const view = { ...now, art, choose: () => undefined };
  const worn = partsNamed(view, face.filter(Boolean));
  const needed = STEPS.find((kind) => !worn.some((part) => part.kind === kind));
  const soFar = JSON.stringify([now.scene.challenge, face]);
  const hinted = hintedAt === soFar;

  /**
   * Puts a part on the face. An empty name takes that kind of part off.
   * @type {(kind: string, name: string) => unknown}
   */
  const wear = (kind, name) => {
    const parts = AS_SAID.map((each, n) => (each === kind ? name : face[n]));
    return tap("face", { parts, ready: false });
  };
  const shelf = partsNamed(view, free)
    .filter((part) => part.kind === needed)
    .map((part) => {
      const suits = hinted && hints.includes(part.name);
      const picture = marked(drawPart(part), suits && "hint");
      const press = () => wear(part.kind, part.name);
      return button(picture, part.name, press, suits ? "choice proposed" : "choice");
    });
  const finishing = [
    button(drawIcon("yes"), "Ready!", () => tap("face", { parts: face }), "choice proposed"),
    ...worn.map((part) => {
      const takeOff = () => wear(part.kind, "");
      return button(marked(drawPart(part), "undo"), `Change ${part.kind}`, takeOff, "choice");
    }),
  ];
  const idea = partsNamed(view, hints).find((part) => hinted && part.kind === needed);
  const taken = partsNamed(view, [lost]).map((part) => tile(marked(drawPart(part), "no"), "Taken"));
  return {
    facts: [hinted, offered],
    stage: [poster(view), tiles("", tile(faceOf(view, face), nameOf(face), "card"), ...taken)],
    text: [
      lost && `Oh! Someone got ${lost} first.`,
      needed ? ASKS[needed] : "Is it ready?",
      idea && `Try ${idea.name}!`,
    ]
      .filter(Boolean)
      .join(" "),
    buttons: needed ? shelf : finishing,
    hint() {
      hintedAt = soFar;
      redraw();
    },
    undo() {
      const last = [...STEPS].reverse().find((kind) => worn.some((part) => part.kind === kind));
      if (last) wear(last, "");
    },
  };
}
