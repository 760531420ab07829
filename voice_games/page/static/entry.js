/** Getting in: the pairing code for a new screen, and the PIN for set-up. */
import { drawIcon } from "./art/icons.js";
import { button, el } from "./dom.js";
import { field, form, showForm, submit } from "./forms.js";
import { ask, keepKey } from "./host.js";

/** @type {(heading: string, entry: import("./forms.js").Field, send: (digits: string) => ReturnType<typeof ask>, canLeave: boolean) => Promise<string | null>} */
const askForKey = (heading, entry, send, canLeave) =>
  new Promise((resolve) => {
    const enter = async () => {
      const { status, data } = await send(entry.input.value);
      if (status === 200) return resolve(data.key);
      entry.mark(data.error);
      entry.input.focus();
    };
    const back = canLeave && button(drawIcon("back"), "Back", () => resolve(null));
    showForm(
      form(heading, enter, entry.row, el("div", { class: "row" }, submit("lock", "Open"), back)),
    );
  });

/** @type {() => Promise<void>} */
export async function pair() {
  const code = field(
    "Code",
    el("input", { inputmode: "numeric", autocomplete: "one-time-code" }),
    'Say "show the page" to the speaker, and it will tell you the code.',
  );
  keepKey(
    "table",
    await askForKey("Hello, new screen!", code, (digits) => ask("pair", { code: digits }), false),
  );
  showForm(null);
}

/** The set-up's key, or null if they gave up. @type {() => Promise<string | null>} */
export async function unlock() {
  const known = (await ask("pin")).data.set !== false;
  const input = el("input", {
    type: "password",
    inputmode: "numeric",
    autocomplete: known ? "current-password" : "new-password",
  });
  const help = known
    ? "Forgotten it? On the speaker's computer, run: voice-games page reset"
    : "4 to 12 digits that the children don't know.";
  return askForKey(
    "For grown-ups",
    field(known ? "PIN" : "Choose a PIN", input, help),
    (pin) => ask("pin", { pin }),
    true,
  );
}
