/** The big buttons, each with a picture of what it does. */
import { drawCount, drawIcon } from "./art/icons.js";
import { drawPlayer } from "./art/players.js";
import { button, el } from "./dom.js";
import { tap } from "./host.js";
import { coverOf, drawingOf } from "./scenes/index.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Choice} Choice */

/** What yes and no come to, once a game is over. @type {Record<string, {icon: string, text: string}>} */
const AFTER_A_GAME = {
  yes: { icon: "repeat", text: "Yes, again" },
  no: { icon: "asleep", text: "No, goodbye" },
};

/** @type {(view: View, choice: Choice) => SVGElement | HTMLElement} */
export function pictureOf(view, choice) {
  const [value] = choice.args;
  const player = choice.intent === "seat" && view.players[Number(value)];
  if (player) return drawPlayer(player);
  if (choice.intent === "play") return coverOf(view.art, value);
  if (choice.intent === "number") return drawCount(Number(value));
  if (choice.intent === "level") return drawIcon(value);
  return drawingOf(view).choice?.(view, choice) || drawIcon(choice.intent);
}

/** @type {(screen: import("./types.js").Screen) => HTMLElement[]} */
export function choiceButtons({ now, art, ticket }) {
  const view = { ...now, art };
  const all = [...now.choices, ...now.ways_out];
  const goodbye = now.winners && !now.about ? all.splice(1, 1) : [];
  return [...all, ...goodbye].map((choice) => {
    const ending = goodbye.length > 0 && AFTER_A_GAME[choice.intent];
    const player = choice.intent === "seat" && now.players[Number(choice.args[0])]?.name;
    const made = button(
      ending ? drawIcon(ending.icon) : pictureOf(view, choice),
      el("span", {}, player || (ending ? ending.text : choice.text)),
      () => tap("answer", { ticket, choice: choice.text }),
      choice.text === now.about?.text ? "choice proposed" : "choice",
    );
    const paint = /** @type {HTMLElement} */ (made.firstElementChild).dataset.paint;
    if (paint) made.style.setProperty("--paint", paint);
    made.classList.toggle("painted", Boolean(paint));
    return made;
  });
}
