/** Builds elements. Strings always become text, never markup. */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean>} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

/** @type {(children: Child[]) => (Node | string)[]} */
const present = (children) => children.flatMap((child) => (child ? [child] : []));

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Text for screen readers only, where everyone else sees a picture.
 * @type {(text: string) => HTMLElement}
 */
export const unseen = (text) => el("span", { class: "unseen" }, text);

/**
 * Wraps `action`, so that calls are ignored while an earlier call is still running.
 * @type {(action: () => unknown) => () => Promise<void>}
 */
export function oneAtATime(action) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    try {
      await action();
    } finally {
      busy = false;
    }
  };
}

/** The words under a picture. @type {(...text: Child[]) => HTMLElement} */
export const label = (...text) => el("span", { class: "label" }, ...text);

/** @type {(picture: Node, text: Child, action: () => unknown, kind?: string) => HTMLButtonElement} */
export function button(picture, text, action, kind = "") {
  const element = el("button", { type: "button", class: kind }, picture, label(text));
  element.addEventListener("click", oneAtATime(action));
  return element;
}

/** @type {WeakMap<HTMLElement, string>} */
const drawnFrom = new WeakMap();

/**
 * Replaces the element's children with what `draw` returns, but only if `facts` (the data drawn
 * from) have changed, so that focus and animations aren't disturbed for nothing.
 * @type {(element: HTMLElement, facts: unknown, draw: () => Child[]) => void}
 */
export function redraw(element, facts, draw) {
  const now = JSON.stringify(facts);
  if (drawnFrom.get(element) === now) return;
  drawnFrom.set(element, now);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...present(draw()));
  if (focused) {
    const buttons = [...element.querySelectorAll("button")];
    const same =
      element.id === "tools" && buttons.find((each) => each.textContent === focused.textContent);
    // Focus stays on the same tool, or else moves to the next question's buttons.
    const choices = byId("choices");
    (same || choices.querySelector("button") || choices).focus({ preventScroll: true });
  }
}

const NOTICE_MS = 12000;
let noticeTimer = 0;

/** Shows a notice for a while. @type {(text: string) => void} */
export function notify(text) {
  byId("notice").textContent = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => notify(""), NOTICE_MS);
}
