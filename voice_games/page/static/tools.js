/** The small buttons, and the panels that they open: seats, facts and all that has been said. */
import { drawIcon } from "./art/icons.js";
import { drawPlayer } from "./art/players.js";
import { button, byId, el, notify, redraw, unseen } from "./dom.js";
import { backButton, showForm } from "./forms.js";
import { ask, isSeated, keepKey, tap } from "./host.js";
import { openSetup } from "./setup.js";

/** @typedef {import("./types.js").Screen} Screen */
/** @typedef {import("./scenes/bench.js").Bench} Bench */
/** @typedef {import("./dom.js").Child} Child */

/**
 * The latest screen and bench, which the panels read when they are opened.
 * @type {{screen: Screen, bench: Bench | null}}
 */
let latest;

/** @type {(heading: string, ...children: Child[]) => void} */
const showPanel = (heading, ...children) =>
  showForm(
    el(
      "section",
      { class: "panel" },
      el("h2", { tabindex: "-1" }, heading),
      el("div", { class: "row" }, backButton(close)),
      ...children,
    ),
  );

const close = () => showForm(null);

/** @type {(name: string, text: string, kind?: string) => HTMLElement} */
const command = (name, text, kind = "") =>
  button(
    drawIcon(name),
    text,
    () => {
      const own = name === "hint" ? latest.bench?.hint : name === "undo" && latest.bench?.undo;
      if (byId("table").hidden) close();
      // With its ticket, a double tap on Undo takes back one move.
      const ticket = name === "undo" ? latest.screen.ticket : undefined;
      return own ? own() : tap("command", { command: name, ticket });
    },
    kind,
  );

/**
 * The commands to offer. A Builder's bench adds a hint and an undo of its own.
 * @type {() => string[]}
 */
const toolsShown = () => [...latest.screen.tools, ...(latest.bench ? ["hint", "undo"] : [])];

const COMMANDS = { new_game: "Games", hint: "Hint", undo: "Undo", rules: "Rules", pause: "Pause" };

/**
 * A button with the face of Marbles, the host, which repeats the last thing said.
 * @type {() => HTMLElement}
 */
export const marblesButton = () =>
  button(drawIcon("host"), unseen("Say it again"), () => tap("command", { command: "repeat" }));

/** @type {(player: import("./types.js").Player) => Promise<void>} */
async function sit(player) {
  const { status, data } = await ask("seat", { player: player.id });
  notify(data.error ?? "");
  if (status === 200) takeSeat(data.key);
}

/** @type {(key: string | null) => void} */
function takeSeat(key) {
  keepKey("seat", key);
  close();
}

function openSeats() {
  const people = latest.screen.now.players.filter((player) => !player.computer);
  const buttons = people.map((each) =>
    button(drawPlayer(each), `I'm ${each.name}`, () => sit(each), "big"),
  );
  showPanel("Whose screen is this?", el("div", { class: "row" }, ...buttons));
}

async function openMore() {
  const { screen } = latest;
  const facts = screen.now.facts.map(({ text }) =>
    button(drawIcon("question"), text, () => {
      close();
      return tap("answer", { ticket: latest.screen.ticket, choice: text });
    }),
  );
  const said = el("ol", { id: "history", reversed: true });
  showPanel(
    "More",
    el(
      "div",
      { class: "row" },
      ...Object.entries(COMMANDS).map(
        ([name, text]) => toolsShown().includes(name) && command(name, text),
      ),
      isSeated()
        ? button(drawIcon("seat"), "Leave seat", () => takeSeat(null))
        : Boolean(screen.now.scene?.seats) && button(drawIcon("seat"), "Seat", openSeats),
      button(drawIcon("setup"), "Set-up", openSetup),
    ),
    facts.length > 0 && el("h3", {}, "Ask"),
    el("div", { class: "row" }, ...facts),
    el("h3", {}, "All that was said, the latest first"),
    said,
  );
  const { status, data } = await ask("history");
  for (const { heard, text } of status === 200 ? data.reverse() : []) {
    said.append(el("li", { class: heard ? "heard" : "" }, heard && unseen("Heard: "), text));
  }
}

/** @type {(screen: Screen, bench: Bench | null) => void} */
export function showTools(screen, bench) {
  latest = { screen, bench };
  const { asleep, now } = screen;
  const playing = !asleep && Boolean(now.scene) && !now.winners;
  const has = toolsShown();
  // A `spare` button shows only on a wide screen. A phone fits Hint beside three players at most.
  const crowded = now.players.length > 3 ? "spare" : "";
  redraw(byId("tools"), [playing, crowded, has], () => [
    has.includes("new_game") && command("new_game", "Games", playing ? "spare" : ""),
    has.includes("undo") && command("undo", "Undo", "spare"),
    has.includes("hint") && command("hint", "Hint", crowded),
    !playing && button(drawIcon("setup"), "Set-up", openSetup),
    button(drawIcon("more"), "More", openMore),
  ]);
}
