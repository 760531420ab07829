/** Fields and forms, for the grown-ups' screens. */
import { drawIcon } from "./art/icons.js";
import { byId, el, oneAtATime } from "./dom.js";
import { fit } from "./fitting.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {{row: HTMLElement, input: HTMLInputElement | HTMLSelectElement, mark: (mistake?: string) => void}} Field */

let fieldsMade = 0;

/** A form or a panel takes the table's place, or with null gives it back. @type {(form: HTMLElement | null) => void} */
export function showForm(form) {
  byId("table").hidden = byId("tools").hidden = form !== null;
  byId("form").replaceChildren(...(form ? [form] : []));
  fit();
  (form?.querySelector("h2") ?? byId("choices")).focus();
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

/** It shows its value, which is in per cent. @type {(label: string, share: number, help?: string) => Field} */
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
