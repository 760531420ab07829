/** A Builder's own screen. The face stays on this device until it is handed in. */
import { drawPart } from "../art/faces.js";
import { drawIcon } from "../art/icons.js";
import { button } from "../dom.js";
import { ask, tap } from "../host.js";
import { faceOf, marked, nameOf, partsNamed, tile, tiles } from "./pieces.js";
import { poster } from "./scores.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {{round: string, names: string[], lost: string, hinted: boolean}} Draft */
/** @typedef {{facts: unknown, stage: Child[], text: string, buttons: Child[], hint: () => void, undo: () => void}} Bench */

const STEPS = /** @type {const} */ (["head", "eyes", "mouth"]);
const AS_SAID = ["eyes", "mouth", "head"];
const ASKS = { head: "Pick a head.", eyes: "Pick some eyes.", mouth: "Pick a mouth." };

/** @type {(draft: Draft) => void} */
const keep = (draft) => localStorage.setItem("draft", JSON.stringify(draft));

/** @type {(round: string, begun: string[]) => Draft} */
function stored(round, begun) {
  const draft = JSON.parse(localStorage.getItem("draft") ?? "null");
  return draft?.round === round ? draft : { round, names: begun, lost: "", hinted: false };
}

/**
 * Null unless this seat has a face to build. A yes-or-no question comes in front of it.
 * @type {(screen: import("../types.js").Screen, asking: boolean, redraw: () => void) => Bench | null}
 */
export function benchOf({ now, art, asleep, context, beats }, asking, redraw) {
  if (asleep) return null;
  const offered = now.seat !== null && now.scene?.bench;
  if (!offered) {
    localStorage.removeItem("draft");
    return null;
  }
  const stillBeingSet = !asking && !beats[0]?.scene?.bench;
  if (stillBeingSet || (context === "yes_no" && now.choices.length)) return null;

  /** @type {{own: string[], free: string[], hints: string[]}} */
  const { own, free, hints } = offered;
  const view = { ...now, art };
  // Seats are renumbered when someone leaves.
  const who = [now.scene.director, now.seat].map((seat) => now.players[seat]?.id);
  const round = JSON.stringify([who, now.scene.challenge, own]);
  const before = stored(round, own.filter(Boolean));
  // Another Builder may have handed in a part that this one was holding.
  const lost = before.names.find((name) => !free.includes(name)) ?? before.lost;
  const draft = { ...before, lost, names: before.names.filter((name) => free.includes(name)) };
  const worn = partsNamed(view, draft.names);
  const face = AS_SAID.map((kind) => worn.find((part) => part.kind === kind)?.name ?? "");
  const needed = STEPS.find((kind) => !worn.some((part) => part.kind === kind));

  /** @type {(changes: Partial<Draft>) => void} */
  const change = (changes) => {
    keep({ ...draft, lost: "", hinted: false, ...changes });
    ask("command", { command: "busy" });
    redraw();
  };
  const shelf = partsNamed(view, free)
    .filter((part) => part.kind === needed)
    .map((part) => {
      const hinted = draft.hinted && hints.includes(part.name);
      const wear = () => change({ names: [...draft.names, part.name] });
      const picture = marked(drawPart(part), hinted && "hint");
      return button(picture, part.name, wear, hinted ? "choice proposed" : "choice");
    });
  const finishing = [
    button(drawIcon("yes"), "Ready!", () => tap("face", { parts: face }), "choice proposed"),
    ...worn.map((part) => {
      const takeOff = () => change({ names: draft.names.filter((name) => name !== part.name) });
      return button(marked(drawPart(part), "undo"), `Change ${part.kind}`, takeOff, "choice");
    }),
  ];
  const idea = partsNamed(view, hints).find((part) => draft.hinted && part.kind === needed);
  const taken = partsNamed(view, [lost]).map((part) => tile(marked(drawPart(part), "no"), "Taken"));
  return {
    facts: [draft, offered],
    stage: [poster(view), tiles("", tile(faceOf(view, face), nameOf(face), "card"), ...taken)],
    text: [
      lost && `Oh! Someone got ${lost} first.`,
      needed ? ASKS[needed] : "Is it ready?",
      idea && `Try ${idea.name}!`,
    ]
      .filter(Boolean)
      .join(" "),
    buttons: needed ? shelf : finishing,
    hint: () => change({ hinted: true }),
    undo: () => change({ names: draft.names.slice(0, -1) }),
  };
}
