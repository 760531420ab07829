/** Makes arrow keys, as on a TV remote, move focus to the nearest control in that direction. */

/** @type {Record<string, number[]>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// A button that is straight ahead beats a nearer one off to the side.
const COST_OF_STRAYING = 2.5;

/** @type {(element: Element) => number[]} */
function middle(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** @type {(from: Element, way: number[], among: HTMLElement[]) => HTMLElement | undefined} */
function nearest(from, [right, down], among) {
  const [x, y] = middle(from);
  const ahead = among.flatMap((element) => {
    const [itsX, itsY] = middle(element);
    const along = (itsX - x) * right + (itsY - y) * down;
    const across = Math.abs((itsX - x) * down + (itsY - y) * right);
    return along > 8 ? [{ element, cost: along + COST_OF_STRAYING * across }] : [];
  });
  return ahead.sort((one, other) => one.cost - other.cost)[0]?.element;
}

/**
 * Handles a remote's OK: ticks a checkbox, or toggles whether arrows adjust a time field.
 * @type {(event: KeyboardEvent) => void}
 */
function pressOk(event) {
  const field = /** @type {HTMLElement} */ (event.target);
  if (event.key !== "Enter" || !field.matches("[type=checkbox], [type=time]")) return;
  event.preventDefault();
  if (field.matches("[type=checkbox]")) field.click();
  else field.classList.toggle("adjusting");
}

export function followArrowKeys() {
  document.addEventListener("keydown", pressOk);
  document.addEventListener("pointerdown", () => document.body.classList.add("pointing"));
  document.addEventListener("keydown", (event) => {
    document.body.classList.remove("pointing");
    const [way, from] = [WAYS[event.key], document.activeElement];
    if (!way || !from || event.altKey || event.metaKey) return;
    // In a list, a slider or text, left and right keep their usual job. Up and down move focus.
    if (way[0] && from.matches("select, input:not([type=checkbox], [type=time])")) return;
    if (from.matches(".adjusting")) return;
    const all = /** @type {HTMLElement[]} */ ([
      ...document.querySelectorAll("button, input, select"),
    ]).filter((each) => each.offsetParent);
    const next = all.some((each) => each === from)
      ? nearest(from, way, all)
      : (all.find((each) => each.closest("#choices, #form")) ?? all[0]);
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
}
