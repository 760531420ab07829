/**
 * Debounces taps. After a press, choices ignore clicks until the screen has been left
 * alone for a moment, so a child who keeps tapping never answers for the next player.
 */
import { byId } from "./dom.js";

const AFTER_A_CHOICE_MS = 600;
// Longer than the gap between the taps of a child who is hurrying the host along.
const AFTER_A_SKIP_MS = 1200;
const SAME_SPOT_PIXELS = 40;
const MOVES = ".choice, .piece";

/**
 * The last accepted press, or null once the tapping has stopped.
 * @type {{x: number, y: number, skipped: boolean} | null}
 */
let last = null;
let timer = 0;

/** Marks the choices as disabled while presses are being ignored. */
export function markChoices() {
  for (const each of document.querySelectorAll(`button.choice, button.piece`)) {
    each.setAttribute("aria-disabled", String(last !== null));
  }
}

/**
 * Records a press and restarts the wait. Null ends the wait.
 * @type {(press: typeof last) => void}
 */
function note(press) {
  last = press;
  markChoices();
  clearTimeout(timer);
  const quiet = press?.skipped ? AFTER_A_SKIP_MS : AFTER_A_CHOICE_MS;
  if (press) timer = setTimeout(() => note(null), quiet);
}

/**
 * Swallows a click that comes too soon after the last press, and records any other.
 * @type {(event: MouseEvent) => void}
 */
function clicked(event) {
  const pressed = /** @type {Element} */ (event.target).closest(`button, .skips, ${MOVES}`);
  // Escape and the browser's Back click the Back button from code, which needs no debouncing.
  if (!pressed || (pressed.matches(".back") && !event.isTrusted)) return;
  const skipped = pressed.matches(".skip, .skips, .poke");
  const byPointer = event.detail > 0;
  const near =
    last && Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PIXELS;
  const bounced = skipped ? !last?.skipped : pressed.matches(MOVES) || (byPointer && near);
  if (!last || !bounced) return note({ x: event.clientX, y: event.clientY, skipped });
  event.preventDefault();
  event.stopPropagation();
  // The child is still tapping, so the wait starts again.
  if (byId("table").contains(pressed)) note({ ...last, skipped: last.skipped || skipped });
}

export function guardPresses() {
  document.addEventListener("click", clicked, true);
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
