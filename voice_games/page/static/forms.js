/** Fields and forms, for the grown-ups' screens. */
import { drawIcon } from "./art/icons.js";
import { button, byId, el, oneAtATime } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {{row: HTMLElement, input: HTMLInputElement | HTMLSelectElement, mark: (mistake?: string) => void}} Field */

let fieldsMade = 0;

/**
 * Shows a form or a panel in place of the table. Null shows the table again.
 * @type {(form: HTMLElement | null) => void}
 */
export function showForm(form) {
  byId("table").hidden = form !== null;
  byId("form").replaceChildren(...(form ? [form] : []));
  if (form) holdTheBrowsersBack();
  (form?.querySelector("h2") ?? byId("choices")).focus();
}

/** Adds a history entry, so that the browser's Back closes the form and stays on the page. */
function holdTheBrowsersBack() {
  if (!history.state) history.pushState("form", "");
}

/** Makes the browser's Back and the Escape key press the open form's own Back button. */
export function keepBackInside() {
  const goBack = () => /** @type {HTMLElement | null} */ (document.querySelector(".back"))?.click();
  addEventListener("popstate", () => {
    goBack();
    if (document.querySelector(".back")) holdTheBrowsersBack();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && goBack());
}

/**
 * A Back button, which asks first if there are unsaved changes.
 * @type {(leave: () => unknown, hasChanges?: () => boolean) => HTMLElement}
 */
export function backButton(leave, hasChanges = () => false) {
  const check = () => {
    const stay = () => {
      asking.replaceWith(back);
      back.focus();
    };
    const staying = button(drawIcon("yes"), "Stay", stay, "back");
    const asking = el(
      "div",
      { class: "row", role: "group", "aria-label": "Your changes aren't saved" },
      button(drawIcon("no"), "Leave without saving", leave),
      staying,
    );
    back.replaceWith(asking);
    staying.focus();
  };
  const back = button(drawIcon("back"), "Back", () => (hasChanges() ? check() : leave()), "back");
  return back;
}

/** @type {(label: string, input: Field["input"], help?: string) => Field} */
export function field(label, input, help = "") {
  input.id = `field-${++fieldsMade}`;
  const mistake = el("strong", { class: "mistake" });
  const note = el("p", { id: `${input.id}-note` }, mistake, help);
  input.setAttribute("aria-describedby", note.id);
  return {
    input,
    row: el("div", { class: "field" }, el("label", { for: input.id }, label), input, note),
    mark(text = "") {
      mistake.textContent = text;
      input.setAttribute("aria-invalid", String(Boolean(text)));
    },
  };
}

/**
 * A slider that shows its value as a percentage. `share` is a fraction of 1.
 * @type {(label: string, share: number, help?: string) => Field}
 */
export function slider(label, share, help) {
  const input = el("input", { type: "range", min: "10", max: "100" });
  const made = field(label, input, help);
  const shown = el("b", { "aria-hidden": "true" });
  const show = () => (shown.textContent = `${input.value}%`);
  input.value = String(Math.round(share * 100));
  input.addEventListener("input", show);
  show();
  input.before(shown);
  made.row.classList.add("slider");
  return made;
}

/** @type {(options: string[][], value: string) => HTMLSelectElement} */
export const select = (options, value) =>
  el(
    "select",
    {},
    ...options.map(([own, label]) => el("option", { value: own, selected: own === value }, label)),
  );

/** @type {(icon: string, label: string) => HTMLElement} */
export const submit = (icon, label) =>
  el("button", { class: "go" }, drawIcon(icon), el("span", {}, label));

/** @type {(heading: string, send: () => unknown, ...children: Child[]) => HTMLFormElement} */
export function form(heading, send, ...children) {
  const element = el(
    "form",
    { novalidate: true },
    el("h2", { tabindex: "-1" }, heading),
    ...children,
  );
  const once = oneAtATime(send);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    once();
  });
  return element;
}
