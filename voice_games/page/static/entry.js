/** The sign-in forms: the pairing code for a new screen, and the PIN for set-up. */
import { drawIcon } from "./art/icons.js";
import { button, el, notify } from "./dom.js";
import { backButton, field, form, showForm, submit } from "./forms.js";
import { ask, keepKey } from "./host.js";

/** @typedef {import("./forms.js").Field} Field */

let parentsKey = "";
/** The one-time code from the link that opened this page. */
let codeFromTheLink = "";

/**
 * Takes the table's key and any one-time code from the URL, and stores them. Returns whether there
 * was a code for choosing a PIN.
 * @type {() => boolean}
 */
export function takeKeysFromTheLink() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (!given.get("key")) return false;
  keepKey("table", given.get("key"));
  codeFromTheLink = given.get("code") ?? "";
  // Clear the URL, so that the key isn't shown on a television or kept in the history.
  history.replaceState(null, "", "/");
  return Boolean(codeFromTheLink);
}

/**
 * Shows a form until the host grants a key, and resolves to that key. An error is shown at the
 * field that it names, or else at the first. The extra `buttons` can end the form early.
 * @type {(heading: string, fields: Record<string, Field>, send: () => ReturnType<typeof ask>, buttons?: (done: (key: Promise<string | null> | null) => void) => HTMLElement[]) => Promise<string | null>}
 */
const askForKey = (heading, fields, send, buttons = () => []) =>
  new Promise((resolve) => {
    const entries = Object.values(fields);
    const enter = async () => {
      const { status, data } = await send();
      if (status === 200) return resolve(data.key);
      const wrong = fields[data.field] ?? entries[0];
      for (const each of entries) each.mark(each === wrong ? data.error : "");
      wrong.input.focus();
    };
    const actions = el("div", { class: "row" }, submit("lock", "Open"), ...buttons(resolve));
    showForm(form(heading, enter, ...entries.map(({ row }) => row), actions));
  });

/** @type {(label: string, help: string) => Field} */
const codeField = (label, help) =>
  field(label, el("input", { inputmode: "numeric", autocomplete: "one-time-code" }), help);

/** @type {(label: string, autocomplete: string, help?: string) => Field} */
const pinField = (label, autocomplete, help) =>
  field(label, el("input", { type: "password", inputmode: "numeric", autocomplete }), help);

/** @type {(done: (key: null) => void) => HTMLElement} */
const back = (done) => backButton(() => done(null));

/** @type {() => Promise<void>} */
export async function pair() {
  const code = codeField(
    "Code",
    'Say "show the page" to the speaker, and it will tell you the code.',
  );
  const send = () => ask("pair", { code: code.input.value });
  keepKey("table", await askForKey("Hello, new screen!", { code }, send));
  showForm(null);
}

/** Asks for the PIN. Resolves to false if the parent gave up. @type {() => Promise<boolean>} */
export async function unlockSetup() {
  parentsKey = (await unlock()) ?? "";
  return Boolean(parentsKey);
}

/**
 * Sends a set-up request. If the key has expired, asks for the PIN, keeping what was typed.
 * @type {(route: string, body?: object) => ReturnType<typeof ask>}
 */
export async function askAsParent(route, body) {
  const reply = await ask(route, body, parentsKey);
  if (reply.status !== 401) return reply;
  const open = /** @type {HTMLElement | null} */ (document.querySelector("#form form"));
  const unlocked = await unlockSetup();
  showForm(open);
  return unlocked ? ask(route, body, parentsKey) : reply;
}

/**
 * Closes set-up and forgets the parent's key, since a child may have the phone next.
 * @type {() => void}
 */
export function leave() {
  parentsKey = "";
  notify("");
  showForm(null);
}

/** @type {() => Promise<string | null>} */
async function unlock() {
  if ((await ask("pin")).data.set === false) return choosePin();
  const pin = pinField("PIN", "current-password");
  return askForKey(
    "For grown-ups",
    { pin },
    () => ask("pin", { pin: pin.input.value }),
    (done) => [back(done), button(drawIcon("add"), "Forgotten it?", () => done(choosePin()))],
  );
}

/** @type {() => Promise<string | null>} */
function choosePin() {
  const pin = pinField(
    "Choose a PIN",
    "new-password",
    "4 to 12 digits that the children don't know.",
  );
  const again = pinField("The same again", "new-password");
  const code = codeField("One-time code", "On the speaker's computer, run: voice-games page pin");
  [code.input.value, code.row.hidden] = [codeFromTheLink, Boolean(codeFromTheLink)];
  const send = async () => {
    if (pin.input.value !== again.input.value) {
      return { status: 400, data: { field: "again", error: "The two PINs aren't the same." } };
    }
    const reply = await ask("pin", { pin: pin.input.value, code: code.input.value });
    if (reply.status === 200 || reply.data.field === "code") {
      [codeFromTheLink, code.row.hidden] = ["", false];
    }
    return reply;
  };
  return askForKey("For grown-ups", { pin, again, code }, send, (done) => [back(done)]);
}
