/** One press is one move, however long a key is held and however a small finger bounces. */
import { byId } from "./dom.js";

const SETTLING_MS = 700;
const SAME_SPOT_PIXELS = 40;

/** @type {{x: number, y: number, skipped: boolean} | null} */
let last = null;
let timer = 0;

/** @type {(press: typeof last) => void} */
function note(press) {
  last = press;
  byId("choices").setAttribute("aria-disabled", String(press !== null && !press.skipped));
  for (const each of document.querySelectorAll(".choice")) settle(each);
  clearTimeout(timer);
  if (press) timer = setTimeout(() => note(null), SETTLING_MS);
}

/** A button that comes just after a press isn't what that finger was aiming at. @type {(choice: Element) => void} */
export const settle = (choice) => choice.setAttribute("aria-disabled", String(last !== null));

/** @type {(event: MouseEvent) => void} */
function clicked(event) {
  const pressed = /** @type {Element} */ (event.target).closest("button, .skips");
  if (!pressed) return;
  const skipped = pressed.matches(".skip, .skips");
  const byPointer = event.detail > 0;
  const near =
    last && Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PIXELS;
  const bounced = skipped ? !last?.skipped : pressed.matches(".choice") || (byPointer && near);
  if (last && bounced) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    note({ x: event.clientX, y: event.clientY, skipped });
  }
}

export function guardPresses() {
  document.addEventListener("click", clicked, true);
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
