/** Guess Your Face: the faces that this screen may see, and one player's checklist. */
import { drawPart } from "../art/faces.js";
import { el, unseen } from "../dom.js";
import { namedFace, places } from "./pieces.js";

const HEADINGS = { head: "Heads", eyes: "Eyes", mouth: "Mouths" };

/** @type {(screen: import("../types.js").Screen, scene: import("../types.js").Checklist) => HTMLElement[]} */
export function checklist(screen, { faces, out, whose, left }) {
  const players = places(screen, (seat) => [
    namedFace(screen, faces[seat], "a secret"),
    out.includes(seat) && el("p", { class: "score" }, "Out"),
  ]);
  if (screen.winners) return [players];
  const rows = Object.entries(HEADINGS).map(([kind, heading]) => {
    const parts = screen.art.parts
      .filter((part) => part.kind === kind)
      .map((part) => {
        const possible = left.includes(part.name);
        return el(
          "li",
          { class: possible ? "" : "crossed" },
          drawPart(part),
          el("span", {}, part.name, !possible && unseen(", crossed off")),
        );
      });
    return el("ul", { class: "parts", "aria-label": heading }, ...parts);
  });
  const owner = screen.seat === whose ? "you" : screen.players[whose].name;
  return [players, el("div", { class: "board" }, el("h2", {}, `What could ${owner} be?`), ...rows)];
}
