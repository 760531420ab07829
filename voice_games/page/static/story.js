/** Picks the sentence to show: the narrator's, or with no narrator, each in turn on a timer. */
import { byId, el } from "./dom.js";
import { tap } from "./host.js";

/** @typedef {import("./types.js").Screen} Screen */
/** @typedef {import("./types.js").Beat} Beat */
/**
 * @typedef {object} Place One sentence's position in the narration.
 * @property {Beat | undefined} beat The line being told, or undefined at the question.
 * @property {string} caption
 * @property {string[]} earlier The line's sentences before the caption.
 * @property {boolean} revealed Whether the line has reached its result.
 */
/** @typedef {Place & {asking: boolean, skip: () => unknown}} Telling */

// With no narrator, a caption stays for a fixed time plus a time for each letter, up to a limit.
const A_SENTENCE_MS = 800;
const A_LETTER_MS = 45;
const LONGEST_MS = 15000;
const LINES_FOR_A_SCREEN_READER = 40;

/**
 * Gives screen readers the whole reply at once, so that skipping loses none of it.
 * @type {(screen: Screen) => void}
 */
function tellScreenReaders({ beats, now }) {
  const log = byId("spoken");
  log.append(...[...beats, now].map(({ text }) => el("p", {}, text)));
  while (log.children.length > LINES_FOR_A_SCREEN_READER) log.firstElementChild?.remove();
}

/** @type {(screen: Screen) => Place} */
function whereTheNarratorIs({ beats: [beat], saying, now }) {
  const atRest = now.sentences[now.sentences.length - 1];
  const text = saying?.text ?? "";
  return {
    beat,
    caption: beat || (text && !atRest.includes(text)) ? text : atRest,
    earlier: beat?.sentences.slice(0, saying?.sentence) ?? [],
    revealed: saying?.revealed ?? true,
  };
}

/**
 * Every sentence of the reply and then of the question, for pacing with no narrator.
 * @type {(screen: Screen) => Place[]}
 */
const placesToRead = ({ beats, now }) =>
  [...beats, undefined].flatMap((beat) =>
    (beat ?? now).sentences.map((caption, n, all) => ({
      beat,
      caption,
      earlier: all.slice(0, n),
      revealed: n > 0 || all.length === 1,
    })),
  );

/**
 * Wraps `show`, so that it is called for each new screen and each sentence in turn.
 * @type {(show: (screen: Screen, telling: Telling) => void) => (screen: Screen) => void}
 */
export function paceNarration(show) {
  /** @type {Screen | undefined} */
  let latest;
  let at = 0;
  let timer = 0;
  /** The ticket of the last question to be asked. Its buttons stay while the host chats. */
  let asked = -1;

  /** @type {(screen: Screen) => Place} */
  const placeIn = (screen) => {
    if (screen.paced === null) return whereTheNarratorIs(screen);
    const places = placesToRead(screen);
    return places[Math.min(at, places.length - 1)];
  };
  const draw = () => {
    if (!latest) return;
    const place = placeIn(latest);
    if (!place.beat) asked = latest.ticket;
    const skip = latest.paced === null ? () => tap("command", { command: "skip" }) : next;
    show(latest, { ...place, asking: asked === latest.ticket, skip });
  };
  /** @type {(sentence: number) => void} */
  const turnTo = (sentence) => {
    at = sentence;
    clearTimeout(timer);
    if (latest && latest.paced !== null && at < placesToRead(latest).length - 1) {
      const reading = A_SENTENCE_MS + A_LETTER_MS * placeIn(latest).caption.length;
      timer = setTimeout(next, Math.min(reading, LONGEST_MS));
    }
    draw();
  };
  const next = () => turnTo(at + 1);

  return (screen) => {
    const before = latest;
    latest = screen;
    if (screen.paced === null) return turnTo(0);
    if (screen.paced === before?.paced) return draw();
    tellScreenReaders(screen);
    // A page that has just loaded missed the narration, so it goes straight to the question.
    turnTo(before ? 0 : Infinity);
  };
}
