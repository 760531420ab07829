/** The parent's set-up. It sends only changes, so the rest of settings.toml stays as written. */
import { drawIcon } from "./art/icons.js";
import { button, el, notify } from "./dom.js";
import { askAsParent, leave, unlockSetup } from "./entry.js";
import { backButton, field, form, select, showForm, slider, submit } from "./forms.js";
import { keepKey } from "./host.js";
import { backups, clockRow } from "./upkeep.js";
import { openStudio } from "./studio.js";

/** @typedef {import("./forms.js").Field} Field */
/** @typedef {{name: string, sounds_like: string, level: string}} Person */
/** @typedef {{name: string, games: number, wins: number}} Profile */
/** @typedef {{section: string, label: string, kind: string, help: string, unset: string}} Declared */
/** @typedef {{fields: Record<string, Declared>, values: Record<string, any> & {players: Person[]}, options: Record<string, string[]>, findings: string[], minutes_today: number, clock: import("./upkeep.js").Clock, can_undo_restore: boolean, profiles: Profile[]}} Settings */
/** @typedef {{was: string, fields: Record<string, Field>, remove: boolean, card: HTMLElement}} PlayerCard */

const LEVELS = [
  ["little", "Little: the shortest lists"],
  ["middle", "Middle"],
  ["full", "Full: the printed game"],
];
const MINUTES_IN_A_DAY = 1440;
/**
 * Messages for half-filled fields, which read as empty and would otherwise lift a limit.
 * @type {Record<string, string>}
 */
const HOW_TO_FILL = {
  number: `Give a number of minutes, from 1 to ${MINUTES_IN_A_DAY}, or leave it empty for no limit.`,
  time: "Give the whole time.",
};

/** What each field held when it was drawn. @type {WeakMap<Field, string>} */
const stored = new WeakMap();
const outcome = el("p", { role: "status", class: "outcome" });

/** @type {(text: string) => void} */
const tell = (text) => void (outcome.textContent = text);

/**
 * Records the field's value, so that later changes can be found, and returns the field.
 * @type {(each: Field) => Field}
 */
const remembered = (each) => (stored.set(each, each.input.value), each);

/** @type {(label: string, value: unknown, help?: string, more?: Record<string, string | boolean>) => Field} */
const input = (label, value, help = "", more = {}) =>
  remembered(
    field(label, el("input", { value: String(value), autocomplete: "off", ...more }), help),
  );

/**
 * A field's value as it is sent. A time gets am or pm, as the host reads "7:45" as evening.
 * @type {(input: Field["input"]) => string}
 */
function written({ type, value }) {
  if (type === "time" && value) return `${value} ${value < "12" ? "am" : "pm"}`;
  return type === "range" ? `${value}%` : value;
}

/** @type {(fields: Record<string, Field>, all?: boolean) => Record<string, string>} */
const changes = (fields, all = false) =>
  Object.fromEntries(
    Object.entries(fields)
      .filter(([, each]) => all || each.input.value !== stored.get(each))
      .map(([name, each]) => [name, written(each.input)]),
  );

/** @type {(person: Person) => PlayerCard} */
function playerCard(person) {
  const help = 'Only if it is said wrongly: "Neeve" for Niamh.';
  const fields = {
    name: input("Name", person.name),
    sounds_like: input("Sounds like", person.sounds_like, help),
    level: remembered(field("Level", select(LEVELS, person.level))),
  };
  const hear = async () => {
    const { name, sounds_like } = changes(fields, true);
    tell((await askAsParent("setup/say", { name, sounds_like })).data.error ?? "");
  };
  /** @type {(removed: boolean) => void} */
  const mark = (removed) => {
    player.remove = removed;
    const keep = button(drawIcon("undo"), `Keep ${fields.name.input.value}`, () => mark(false));
    card.replaceChildren(
      legend,
      ...(removed ? [el("p", {}, "Removed when you save."), keep] : rows),
    );
    tell("Not saved yet.");
    (removed ? keep : fields.name.input).focus();
  };
  const legend = el("legend", {}, person.name || "New player");
  const rows = [
    ...Object.values(fields).map(({ row }) => row),
    el(
      "div",
      { class: "row" },
      button(drawIcon("hear"), "Hear it", hear),
      button(drawIcon("no"), "Remove", () => mark(true)),
    ),
  ];
  const card = el("fieldset", {}, legend, ...rows);
  const player = { was: person.name, fields, remove: false, card };
  return player;
}

/**
 * Draws a setting as the host has declared it.
 * @type {(declared: Declared, value: any, options?: string[]) => Field}
 */
function settingField({ label, kind, help, unset }, value, options = []) {
  if (kind === "share") return remembered(slider(label, value, help));
  if (kind === "choice") {
    const all = [...new Set([...(unset ? [""] : []), value, ...options])];
    const named = all.map((each) => [each, each || unset]);
    return remembered(field(label, select(named, value), help));
  }
  if (kind === "minutes") {
    const range = {
      type: "number",
      min: value && value < 1 ? String(value) : "1",
      max: String(MINUTES_IN_A_DAY),
      step: "any",
    };
    return input(label, value || "", `${help} Empty is no limit.`, range);
  }
  const made = input(label, value, help, { type: "time", required: kind === "time" });
  // An optional time gets a button that clears it, since some phones' pickers can't be emptied.
  const clear = () => {
    made.input.value = "";
    tell("Not saved yet.");
  };
  if (kind !== "time")
    made.row.append(button(drawIcon("resume"), `No ${label.toLowerCase()}`, clear));
  return made;
}

/** @type {(settings: Settings) => Record<string, Record<string, Field>>} */
function sections({ fields, values, options, minutes_today }) {
  /** @type {Record<string, Record<string, Field>>} */
  const groups = {};
  for (const [name, declared] of Object.entries(fields)) {
    const help =
      name === "daily_minutes" ? `Played today: ${minutes_today} minutes.` : declared.help;
    const made = settingField({ ...declared, help }, values[name], options[name]);
    groups[declared.section] = { ...groups[declared.section], [name]: made };
  }
  return groups;
}

/**
 * A player's record, with an Erase button that asks first, since erasing can't be undone.
 * @type {(profile: Profile) => HTMLElement}
 */
function profileRow({ name, games, wins }) {
  const row = el("li", { class: "row", tabindex: "-1" });
  /** @type {(text: string, ...buttons: HTMLElement[]) => void} */
  const show = (text, ...buttons) => row.replaceChildren(el("span", {}, text), ...buttons);
  const erase = async () => {
    const { status, data } = await askAsParent("setup/erase", { name });
    if (status !== 200) return tell(data.error);
    show(data.told.join(" "));
    row.focus();
  };
  const check = () => {
    const keep = button(drawIcon("back"), "Keep", offer);
    show(
      `Erase ${name}'s wins and games for good?`,
      button(drawIcon("no"), "Yes, erase", erase),
      keep,
    );
    keep.focus();
  };
  const offer = () =>
    show(`${name}: won ${wins} of ${games}`, button(drawIcon("no"), `Erase ${name}`, check));
  offer();
  return row;
}

/** @type {(players: PlayerCard[]) => {player: PlayerCard, values: Record<string, string>}[]} */
const editsOf = (players) =>
  players
    .map((player) => ({ player, values: changes(player.fields, !player.was) }))
    .filter(({ player, values }) => (player.remove ? player.was : Object.keys(values).length));

/**
 * Saves the volume and plays a sample at once, since a parent can only judge it by ear.
 * @type {(volume: Field) => Promise<void>}
 */
async function tryTheVolume(volume) {
  const { status, data } = await askAsParent("setup", { values: changes({ volume }, true) });
  volume.mark(data.error);
  if (status !== 200) return;
  remembered(volume);
  await askAsParent("setup/sample", {});
}

/** @type {(fields: Record<string, Field>, players: PlayerCard[]) => Promise<void>} */
async function save(fields, players) {
  const edits = editsOf(players);
  const sent = changes(fields);
  const unfinished = Object.entries(fields)
    .filter(([, each]) => !each.input.validity.valid)
    .map(([name, each]) => [name, HOW_TO_FILL[each.input.type]]);
  const { status, data } = unfinished.length
    ? {
        status: 422,
        data: { error: "Please mend what is marked.", fields: Object.fromEntries(unfinished) },
      }
    : await askAsParent("setup", {
        values: sent,
        players: edits.map(({ player: { was, remove }, values }) => ({ was, remove, values })),
      });
  if (status === 200) showSettings(data);
  const mistakes = data.fields ?? {};
  const later = "theme" in sent ? " The theme starts with the next game." : " It works from now.";
  const saved = `Saved.${later}`;
  tell(status === 200 ? saved : (mistakes[""] ?? data.error));
  for (const [name, each] of Object.entries(fields)) each.mark(mistakes[name]);
  for (const player of players) {
    const place = edits.findIndex((edit) => edit.player === player);
    for (const [name, each] of Object.entries(player.fields))
      each.mark(mistakes[`${place}.${name}`]);
  }
  /** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid=true]"))?.focus();
}

async function signOutTheOthers() {
  const { status, data } = await askAsParent("setup/revoke", {});
  if (status === 200) {
    keepKey("seat", null);
    keepKey("table", data.key);
  }
  tell(data.error ?? 'The others are signed out. For a new code, say "show the page".');
}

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
    tell("Not saved yet.");
    player.fields.name.input.focus();
  };
  const hasChanges = () => editsOf(players).length + Object.keys(changes(fields)).length > 0;
  fields.volume.input.addEventListener("change", () => tryTheVolume(fields.volume));
  const fieldsets = Object.entries(groups).map(([legend, own]) =>
    el(
      "fieldset",
      {},
      el("legend", {}, legend),
      "bedtime" in own && clockRow(settings.clock),
      ...Object.values(own).map(({ row }) => row),
    ),
  );
  /** @type {(restored: Settings, told: string) => void} */
  const afterARestore = (restored, told) => {
    showSettings(restored);
    tell(told);
  };
  /** @type {HTMLElement} */
  const made = form(
    "Set-up",
    () => save(fields, players),
    el("h3", {}, "Players"),
    cards,
    button(drawIcon("add"), "Add a player", add),
    el("div", { class: "cards" }, ...fieldsets),
    button(drawIcon("surprise"), "Make it yours", () => openStudio(() => showForm(made))),
    el("h3", {}, "How I am"),
    el("ul", { class: "findings" }, ...settings.findings.map((finding) => el("li", {}, finding))),
    ...backups(settings.can_undo_restore, afterARestore),
    settings.profiles.length > 0 && el("h3", {}, "What I remember"),
    settings.profiles.length > 0 &&
      el("ul", { class: "profiles" }, ...settings.profiles.map(profileRow)),
    el(
      "div",
      { class: "row" },
      button(drawIcon("lock"), "Sign out other screens", signOutTheOthers),
    ),
    el("div", { class: "row foot" }, outcome, submit("yes", "Save"), backButton(leave, hasChanges)),
  );
  made.addEventListener("input", ({ target }) => {
    if (target !== fields.volume.input && hasChanges()) tell("Not saved yet.");
  });
  tell("");
  showForm(made);
}

/** @type {() => Promise<void>} */
export async function openSetup() {
  if (!(await unlockSetup())) return leave();
  const { status, data } = await askAsParent("setup");
  if (status === 200) return showSettings(data);
  leave();
  notify(data.error);
}
