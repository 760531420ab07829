/** The parent's set-up. It sends only what was changed, so the rest of the file stays as written. */
import { drawIcon } from "./art/icons.js";
import { button, byId, el, notify } from "./dom.js";
import { unlock } from "./entry.js";
import { field, form, select, showForm, submit } from "./forms.js";
import { ask, keepKey } from "./host.js";

/** @typedef {import("./forms.js").Field} Field */
/** @typedef {{name: string, sounds_like: string, level: string}} Person */
/** @typedef {{values: Record<string, any> & {players: Person[]}, options: Record<string, string[]>, findings: string[]}} Settings */
/** @typedef {{was: string, fields: Record<string, Field>, remove: boolean, card: HTMLElement}} PlayerCard */

const LEVELS = [
  ["little", "Little: the shortest lists"],
  ["middle", "Middle"],
  ["full", "Full: the printed game"],
];

let key = "";
/** What each field held when it was drawn. @type {WeakMap<Field, string>} */
const stored = new WeakMap();

/** @type {(each: Field) => Field} */
const remembered = (each) => (stored.set(each, each.input.value), each);

/** @type {(label: string, value: unknown, help?: string, type?: string) => Field} */
const text = (label, value, help = "", type = "text") =>
  remembered(field(label, el("input", { type, value: String(value), autocomplete: "off" }), help));

/** @type {(label: string, value: string, options: string[], unset: string) => Field} */
const oneOf = (label, value, options, unset) =>
  remembered(
    field(
      label,
      select(
        [...new Set(["", value, ...options])].map((each) => [each, each || unset]),
        value,
      ),
    ),
  );

/** @type {(fields: Record<string, Field>, all?: boolean) => Record<string, string>} */
const changes = (fields, all = false) =>
  Object.fromEntries(
    Object.entries(fields)
      .filter(([, each]) => all || each.input.value !== stored.get(each))
      .map(([name, each]) => [name, each.input.value]),
  );

/** The key runs out, but what was typed is kept. @type {(route: string, body?: object) => ReturnType<typeof ask>} */
async function askAsParent(route, body) {
  const reply = await ask(route, body, key);
  if (reply.status !== 401) return reply;
  const open = /** @type {HTMLElement | null} */ (document.querySelector("#form form"));
  key = (await unlock()) ?? "";
  showForm(open);
  return key ? ask(route, body, key) : reply;
}

/** @type {(person: Person) => PlayerCard} */
function playerCard(person) {
  const fields = {
    name: text("Name", person.name),
    sounds_like: text(
      "Sounds like",
      person.sounds_like,
      'Only if it is said wrongly: "Neeve" for Niamh.',
    ),
    level: remembered(field("Level", select(LEVELS, person.level))),
  };
  const hear = async () =>
    notify(
      (
        await askAsParent("setup/say", {
          name: fields.name.input.value,
          sounds_like: fields.sounds_like.input.value,
        })
      ).data.error ?? "",
    );
  const remove = () => {
    player.remove = player.card.hidden = true;
    byId("add-player").focus();
  };
  const buttons = el(
    "div",
    { class: "row" },
    button(drawIcon("hear"), "Hear it", hear),
    button(drawIcon("no"), "Remove", remove),
  );
  const card = el(
    "fieldset",
    {},
    el("legend", {}, person.name || "New player"),
    ...Object.values(fields).map(({ row }) => row),
    buttons,
  );
  const player = { was: person.name, fields, remove: false, card };
  return player;
}

/** @type {(settings: Settings) => Record<string, Record<string, Field>>} */
const sections = ({ values, options }) => ({
  Limits: {
    max_volume: text(
      "Loudest volume",
      `${Math.round(values.max_volume * 100)}%`,
      "No child can go above it.",
    ),
    min_volume: text("Quietest volume", `${Math.round(values.min_volume * 100)}%`),
    play_minutes: text("Minutes of play", values.play_minutes, "At one sitting. 0 is no limit."),
    daily_minutes: text("Minutes a day", values.daily_minutes, "0 is no limit."),
    bedtime: text("Bedtime", values.bedtime, "Such as 19:30 or 7:30 pm. Empty is none."),
    morning: text("Morning", values.morning, "When the games wake again."),
  },
  "Theme and devices": {
    theme: oneOf("Theme", values.theme, options.theme, "The players choose"),
    speaker: oneOf("Speaker", values.speaker, options.speaker, "Automatic"),
    microphone: oneOf("Microphone", values.microphone, options.microphone, "Automatic"),
  },
});

/** @type {(settings: Settings) => void} */
function showSettings(settings) {
  const groups = sections(settings);
  /** @type {Record<string, Field>} */
  const fields = Object.assign({}, ...Object.values(groups));
  const players = settings.values.players.map(playerCard);
  const cards = el("div", { class: "cards" }, ...players.map(({ card }) => card));
  const add = () => {
    const player = playerCard({ name: "", sounds_like: "", level: "little" });
    players.push(player);
    cards.append(player.card);
    player.fields.name.input.focus();
  };
  const save = async () => {
    const edits = players.map(({ was, remove, fields: own }) => ({
      was,
      remove,
      values: changes(own, !was),
    }));
    const { status, data } = await askAsParent("setup", {
      values: changes(fields),
      players: edits,
    });
    if (status === 200) showSettings(data);
    const mistakes = data.fields ?? {};
    notify(status === 200 ? "Saved. It works from now." : (mistakes[""] ?? data.error));
    for (const [name, each] of Object.entries(fields)) each.mark(mistakes[name]);
    players.forEach((player, n) =>
      Object.entries(player.fields).forEach(([name, each]) => each.mark(mistakes[`${n}.${name}`])),
    );
    /** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid=true]"))?.focus();
  };
  const revoke = async () => {
    const { status, data } = await askAsParent("setup/revoke", {});
    if (status === 200) keepKey("table", data.key);
    outcome.textContent = data.error ?? "Every other screen needs the code again.";
  };
  const lift = async () => {
    const values = { play_minutes: String(settings.values.play_minutes) };
    const { data } = await askAsParent("setup", { values });
    outcome.textContent = data.error ?? "Any limit that was said aloud is lifted.";
  };
  const outcome = el("p", { role: "status" });
  showForm(
    form(
      "Set-up",
      save,
      el("h3", {}, "How I am"),
      el("ul", { class: "findings" }, ...settings.findings.map((finding) => el("li", {}, finding))),
      el("h3", {}, "Players"),
      cards,
      Object.assign(button(drawIcon("add"), "Add a player", add), { id: "add-player" }),
      el(
        "div",
        { class: "cards" },
        ...Object.entries(groups).map(([legend, own]) =>
          el("fieldset", {}, el("legend", {}, legend), ...Object.values(own).map(({ row }) => row)),
        ),
      ),
      el(
        "div",
        { class: "row" },
        submit("yes", "Save"),
        button(drawIcon("back"), "Back to the games", leave),
        button(drawIcon("no"), "Lift a spoken limit", lift),
        button(drawIcon("lock"), "Sign out other screens", revoke),
      ),
      outcome,
    ),
  );
}

/** A child may have the phone next. @type {() => void} */
function leave() {
  key = "";
  notify("");
  showForm(null);
}

/** @type {() => Promise<void>} */
export async function openSetup() {
  key = (await unlock()) ?? "";
  if (!key) return leave();
  const { status, data } = await ask("setup", undefined, key);
  if (status === 200) showSettings(data);
  else notify(data.error);
}
