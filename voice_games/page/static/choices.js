/** The big buttons, each with a picture of what it does. */
import { drawCount, drawIcon } from "./art/icons.js";
import { drawPlayer } from "./art/players.js";
import { button, el } from "./dom.js";
import { tap } from "./host.js";
import { markChoices } from "./presses.js";
import { coverOf, drawingOf } from "./scenes/index.js";
import { tiles } from "./scenes/pieces.js";

/** @typedef {import("./types.js").Screen} Screen */
/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Choice} Choice */

// The most buttons that fit on a phone while each is big enough for a small finger.
const MOST_BUTTONS = 15;
/**
 * The icons and labels for yes and no, once a game is over.
 * @type {Record<string, {icon: string, text: string}>}
 */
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

/**
 * Returns a click handler that sends this choice to the host.
 * @type {(screen: Screen, choice: Choice) => () => Promise<void>}
 */
const making =
  ({ ticket }, choice) =>
  () =>
    tap("answer", { ticket, choice: choice.text });

/**
 * Makes the `Chooser` through which things in a picture can be tapped as answers.
 * @type {(screen: Screen) => import("./types.js").Chooser}
 */
export const chooser = (screen) => (intent, value) => {
  const choice = [...screen.now.choices, ...screen.now.pictured].find(
    (each) => each.intent === intent && each.args.join() === value,
  );
  return choice && making(screen, choice);
};

/**
 * The "never mind" button, if offered. It is kept off the shelf, to leave room for every part.
 * @type {(screen: Screen) => HTMLElement | undefined}
 */
export function neverMindButton(screen) {
  const cancel = screen.now.ways_out.find(({ intent }) => intent === "cancel");
  return cancel && button(drawIcon("cancel"), cancel.text, making(screen, cancel), "piece");
}

/**
 * Lays out the buttons, in pages if a family's theme has more parts than fit.
 * @type {(buttons: HTMLElement[], page?: number) => HTMLElement}
 */
export function shelfOf(buttons, page = 0) {
  if (buttons.length <= MOST_BUTTONS) return tiles("", ...buttons);
  const start = page * (MOST_BUTTONS - 1);
  const end = start + MOST_BUTTONS - 1;
  const turn = () => {
    const next = shelfOf(buttons, end < buttons.length ? page + 1 : 0);
    shelf.replaceWith(next);
    markChoices();
    /** @type {HTMLElement} */ (next.lastElementChild).focus();
  };
  const shelf = tiles(
    "",
    ...buttons.slice(start, end),
    button(drawIcon("next"), "Others", turn, "tile"),
  );
  return shelf;
}

/** @type {(screen: Screen, view: View) => HTMLElement[]} */
export function choiceButtons(screen, view) {
  const { now } = screen;
  const all = [...now.choices, ...now.ways_out.filter(({ intent }) => intent !== "cancel")];
  // After a game, the second choice ("no") is moved to the end.
  const goodbye = now.winners && !now.about ? all.splice(1, 1) : [];
  return [...all, ...goodbye].map((choice) => {
    const ending = goodbye.length > 0 && AFTER_A_GAME[choice.intent];
    const player = choice.intent === "seat" && now.players[Number(choice.args[0])]?.name;
    const made = button(
      ending ? drawIcon(ending.icon) : pictureOf(view, choice),
      el("span", {}, player || (ending ? ending.text : choice.text)),
      making(screen, choice),
      choice.text === now.about?.text ? "choice proposed" : "choice",
    );
    const paint = /** @type {HTMLElement} */ (made.firstElementChild).dataset.paint;
    if (paint) made.style.setProperty("--paint", paint);
    made.classList.toggle("painted", Boolean(paint));
    return made;
  });
}
