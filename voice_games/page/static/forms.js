/** Fields and forms, for the grown-ups' screens. */
import { drawIcon } from "./art/icons.js";
import { byId, el } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {{row: HTMLElement, input: HTMLInputElement | HTMLSelectElement, mark: (mistake?: string) => void}} Field */

let fieldsMade = 0;

/** A form takes the table's place, or with null gives it back. @type {(form: HTMLElement | null) => void} */
export function showForm(form) {
  byId("table").hidden = form !== null;
  byId("form").replaceChildren(...(form ? [form] : []));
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
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  return element;
}
