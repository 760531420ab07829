/** Which line is on show. With no narrator to keep time with, they are paced for reading. */
import { byId, el } from "./dom.js";
import { tap } from "./host.js";

/** @typedef {import("./types.js").Screen} Screen */
/** @typedef {import("./types.js").Beat} Beat */
/** @typedef {{beat: Beat | undefined, asking: boolean, skip: () => unknown}} Telling */

const A_LINE_MS = 900;
const A_LETTER_MS = 45;
const LONGEST_MS = 15000;
const LINES_FOR_A_SCREEN_READER = 40;

/** All at once, so that none is lost by skipping on. @type {(screen: Screen) => void} */
function tellScreenReaders({ beats, now }) {
  const log = byId("spoken");
  log.append(...[...beats, now].map(({ text }) => el("p", {}, text)));
  while (log.children.length > LINES_FOR_A_SCREEN_READER) log.firstElementChild?.remove();
}

/** @type {(show: (screen: Screen, telling: Telling) => void) => (screen: Screen) => void} */
export function keepTime(show) {
  /** @type {Screen | undefined} */
  let latest;
  let at = 0;
  let timer = 0;
  /** The ticket of the last question to be asked. Its buttons stay while the host chats. */
  let asked = -1;

  const draw = () => {
    if (!latest) return;
    const beat = latest.beats[at];
    if (!beat) asked = latest.ticket;
    const skip = latest.paced === null ? () => tap("command", { command: "skip" }) : next;
    show(latest, { beat, asking: asked === latest.ticket, skip });
  };
  /** @type {(line: number) => void} */
  const turnTo = (line) => {
    at = line;
    clearTimeout(timer);
    const beat = latest?.paced === null ? undefined : latest?.beats[at];
    const reading = A_LINE_MS + A_LETTER_MS * (beat?.text.length ?? 0);
    if (beat) timer = setTimeout(next, Math.min(reading, LONGEST_MS));
    draw();
  };
  const next = () => turnTo(at + 1);

  return (screen) => {
    const before = latest;
    latest = screen;
    if (screen.paced === null) return turnTo(0);
    if (screen.paced === before?.paced) return draw();
    tellScreenReaders(screen);
    // A screen that has only just come has missed the telling.
    turnTo(before ? 0 : Infinity);
  };
}
