/** The editor for a family's own flavours, faces and challenges. Each is saved separately. */
import { drawFace, drawFeature, drawPart } from "./art/faces.js";
import { drawFlavour } from "./art/flavours.js";
import { HEAD_COLOURS } from "./art/heads.js";
import { drawIcon } from "./art/icons.js";
import { button, el, label } from "./dom.js";
import { askAsParent } from "./entry.js";
import { backButton, field, form, select, showForm, submit } from "./forms.js";

/** @typedef {import("./types.js").Part["kind"]} Kind */
/** @typedef {import("./dom.js").Child} Child */
/** @typedef {{section: string[], kind: Kind, name: string, is: string, has: string[], sounds_like: string, colour: string}} Entry */
/** @typedef {import("./types.js").Figure & {sounds_like: string}} Flavour */
/** @typedef {{figures: Flavour[], features: import("./types.js").Art["features"], parts: Entry[], challenges: string[], mistakes?: string[]}} Theme */
/** @typedef {{section: string[], name: string, was: string, values: Record<string, string | string[]>}} Edit */
/** @typedef {(outcome?: string, removed?: Edit) => unknown} Done */

/** @type {[Kind, string, string][]} */
const KINDS = [
  ["head", "heads", "a head"],
  ["eyes", "eyes", "eyes"],
  ["mouth", "mouths", "a mouth"],
];
// The wait after the last keystroke, so that a name isn't checked half typed.
const TYPING_MS = 500;

/** @type {(label: string, value: string, most: number, help?: string) => import("./forms.js").Field} */
const text = (name, value, most, help) =>
  field(name, el("input", { value, maxlength: String(most), autocomplete: "off" }), help);

/** @type {(value: string) => import("./forms.js").Field} */
const soundsLike = (value) =>
  text("Sounds like", value, 40, 'Only if it is said or heard wrongly: "neave" for Niamh.');

/**
 * The form for one theme entry. It shows mistakes as the parent types.
 * @type {(heading: string, edit: () => Edit, spoken: () => object, done: Done, ...fields: Child[]) => HTMLElement}
 */
function editor(heading, edit, spoken, done, ...fields) {
  const advice = el("div", { role: "status", class: "outcome" });
  const asItWas = edit();
  // `turn` numbers the requests, so that a late reply to an older one shows no advice.
  let [timer, turn] = [0, 0];
  /** @type {(action: "check" | "put" | "remove") => Promise<void>} */
  const send = async (action) => {
    clearTimeout(timer);
    const mine = ++turn;
    const { data } = await askAsParent("setup/theme", {
      ...(action === "remove" ? asItWas : edit()),
      action,
    });
    const mistakes = data.error ? [data.error] : (data.mistakes ?? []);
    if (action !== "check" && !mistakes.length) {
      if (action === "remove") await done(`Removed ${asItWas.name}.`, asItWas);
      else await done([data.outcome, ...data.warnings].join(" "));
    } else if (mine === turn) {
      const all = [...mistakes, ...(data.warnings ?? [])];
      advice.replaceChildren(...all.map((each) => el("p", { class: "mistake" }, each)));
    }
  };
  const made = form(
    heading,
    () => send("put"),
    ...fields,
    el(
      "div",
      { class: "row" },
      button(drawIcon("hear"), "Hear it", () => askAsParent("setup/theme/say", spoken())),
      edit().was &&
        edit().section[0] !== "figures" &&
        button(drawIcon("no"), "Remove", () => send("remove")),
    ),
    el(
      "div",
      { class: "row foot" },
      advice,
      submit("yes", "Save"),
      backButton(
        () => done(),
        () => JSON.stringify(edit()) !== JSON.stringify(asItWas),
      ),
    ),
  );
  made.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => made.isConnected && edit().name.trim() && send("check"), TYPING_MS);
  });
  return made;
}

/** @type {(theme: Theme, number: number, done: Done) => HTMLElement} */
function flavourEditor({ figures }, number, done) {
  const { id, colour, flavour, sounds_like } = figures[number];
  const [name, sound] = [text("Flavour", flavour, 40), soundsLike(sounds_like)];
  // Clear the old "sounds like" when the name changes, or it would be said for the new name.
  name.input.addEventListener("input", () => {
    if (sound.input.value === sounds_like) sound.input.value = "";
  });
  const values = () => ({ flavour: name.input.value, sounds_like: sound.input.value });
  return editor(
    `The ${colour} flavour`,
    () => ({ section: ["figures"], name: id, was: id, values: values() }),
    () => ({ name: name.input.value, sounds_like: sound.input.value }),
    done,
    el("div", { class: "preview" }, drawFlavour(figures, number)),
    name.row,
    sound.row,
  );
}

/** @type {(theme: Theme, entry: Entry, done: Done) => HTMLElement} */
function partEditor({ features }, entry, done) {
  const { section, kind } = entry;
  const name = text("Name", entry.name, 40, "Up to three words.");
  const about = text("What is it like?", entry.is, 300, "Such as: warm, and smelling of toast.");
  const sound = soundsLike(entry.sounds_like);
  const preview = el("div", { class: "preview" });
  const has = new Set(entry.has);
  const colours = [["", "Any"], ...Object.keys(HEAD_COLOURS).map((each) => [each, each])];
  const colour = field("Colour", select(colours, entry.colour));
  const draw = () =>
    preview.replaceChildren(
      drawPart({
        name: name.input.value.trim().toLowerCase(),
        kind,
        features: [...has],
        colour: colour.input.value,
      }),
    );
  const ticks = features
    .filter((feature) => feature.kind === kind)
    .map((feature) => {
      const tick = el("input", { type: "checkbox", checked: has.has(feature.id) });
      tick.addEventListener("input", () =>
        tick.checked ? has.add(feature.id) : has.delete(feature.id),
      );
      return el("label", { class: "tick" }, tick, drawFeature(feature), label(feature.name));
    });
  const values = () => ({
    is: about.input.value,
    has: [...has],
    sounds_like: sound.input.value,
    colour: colour.input.value,
  });
  const made = editor(
    entry.name || `New ${kind}`,
    () => ({ section, name: name.input.value, was: entry.name, values: values() }),
    () => ({ name: name.input.value, sounds_like: sound.input.value, about: about.input.value }),
    done,
    preview,
    name.row,
    about.row,
    kind === "head" && colour.row,
    el("fieldset", {}, el("legend", {}, "It has"), el("div", { class: "ticks" }, ...ticks)),
    sound.row,
  );
  made.addEventListener("input", draw);
  draw();
  return made;
}

/** @type {(was: string, done: Done) => HTMLElement} */
function challengeEditor(was, done) {
  const words = text("Challenge", was, 300, 'It completes "Build me ...".');
  const edit = () => ({ section: ["add", "challenges"], name: words.input.value, was, values: {} });
  return editor("A challenge", edit, () => ({ about: words.input.value }), done, words.row);
}

/**
 * The buttons that edit and add parts. `group` is "box" for the real box's parts, or else "add".
 * @type {(theme: Theme, group: string, done: Done) => HTMLElement}
 */
function partsOf(theme, group, done) {
  /** @type {(entry: Entry) => () => void} */
  const opening = (entry) => () => showForm(partEditor(theme, entry, done));
  const own = theme.parts.filter(({ section }) => (section[0] === "box") === (group === "box"));
  const adders = KINDS.map(([kind, section, words]) => {
    const entry = {
      section: [group, section],
      kind,
      name: "",
      is: "",
      has: [],
      sounds_like: "",
      colour: "",
    };
    return button(
      drawIcon("add"),
      group === "box" ? `Describe ${words}` : `Add ${words}`,
      opening(entry),
    );
  });
  const made = own.map((each) =>
    button(
      drawFace([{ ...each, name: each.name.toLowerCase(), features: each.has }]),
      each.name,
      opening(each),
      "big",
    ),
  );
  return el("div", { class: "row" }, ...made, ...adders);
}

/** @type {(leave: () => unknown, outcome?: string, removed?: Edit) => Promise<void>} */
export async function openStudio(leave, outcome = "", removed = undefined) {
  const { data } = await askAsParent("setup/theme");
  const theme = /** @type {Theme} */ (data);
  const mistakes = data.error ? [data.error] : theme.mistakes;
  /** @type {Done} */
  const done = (told, gone) => openStudio(leave, told, gone);
  const putBack = async () => {
    const { data: reply } = await askAsParent("setup/theme", { ...removed, action: "put" });
    await done(reply.error ?? reply.mistakes?.join(" ") ?? "It is back.");
  };
  const told = el("p", { role: "status", class: "outcome" });
  /** @type {(words: string) => () => void} */
  const challenge = (words) => () => showForm(challengeEditor(words, done));
  const contents = mistakes?.map((each) => el("p", { class: "mistake" }, each)) ?? [
    el("h3", {}, "Faces"),
    partsOf(theme, "add", done),
    el("h3", {}, "Flavours"),
    el(
      "div",
      { class: "row" },
      ...theme.figures.map(({ flavour }, n) =>
        button(
          drawFlavour(theme.figures, n),
          flavour,
          () => showForm(flavourEditor(theme, n, done)),
          "big",
        ),
      ),
    ),
    el("h3", {}, "Challenges"),
    el(
      "div",
      { class: "row" },
      ...theme.challenges.map((each) => button(drawIcon("challenge"), each, challenge(each))),
      button(drawIcon("add"), "Add a challenge", challenge("")),
    ),
    el("h3", {}, "Your real box"),
    el(
      "p",
      {},
      "Describe every head in it, every pair of eyes or every mouth, and I can cross them off.",
    ),
    partsOf(theme, "box", done),
  ];
  showForm(
    el(
      "section",
      { class: "panel" },
      el("h2", { tabindex: "-1" }, "Make it yours"),
      ...contents,
      el(
        "div",
        { class: "row foot" },
        told,
        removed && button(drawIcon("undo"), "Put it back", putBack),
        backButton(leave),
      ),
    ),
  );
  told.textContent = outcome;
}
