/** The screen of the table, or of one seat. */
import { drawIcon } from "./art/icons.js";
import { drawPlayer } from "./art/players.js";
import { choiceButtons } from "./choices.js";
import { button, byId, el, notify, redraw, unseen } from "./dom.js";
import { ask, keepKey, tap } from "./host.js";
import { checklist } from "./scenes/checklist.js";
import { places } from "./scenes/pieces.js";
import { scores } from "./scenes/scores.js";
import { shop } from "./scenes/shop.js";
import { isBuilding, workshop } from "./scenes/workshop.js";

/** @typedef {import("./types.js").Screen} Screen */

const COMMANDS = { repeat: "Again", hint: "Hint", undo: "Undo", rules: "Rules", pause: "Pause" };

/** @type {(screen: Screen) => import("./dom.js").Child[]} */
function stage(screen) {
  const { scene } = screen;
  switch (scene?.kind) {
    case "shop":
      return shop(screen, scene);
    case "checklist":
      return checklist(screen, scene);
    case "workshop":
      return workshop(screen, scene);
    case "scores":
      return scores(screen, scene);
    default:
      return screen.players.length && !screen.choices.some(({ intent }) => intent === "seat")
        ? [places(screen, () => [])]
        : [];
  }
}

/** @type {(player: import("./types.js").Player) => Promise<void>} */
async function sit(player) {
  const { status, data } = await ask("seat", { player: player.id });
  if (status === 200) keepKey("seat", data.key);
  else notify(data.error);
}

/** Only where a seat has something of its own to show. @type {(screen: Screen) => import("./dom.js").Child[]} */
function seats({ players, scene, winners }) {
  if (
    winners ||
    sessionStorage.getItem("seat") ||
    (scene?.kind !== "checklist" && scene?.kind !== "workshop")
  )
    return [];
  const buttons = players.map(
    (player, n) =>
      !player.computer && button(drawPlayer(player, n), `I'm ${player.name}`, () => sit(player)),
  );
  return [el("h2", {}, "Your own screen?"), ...buttons];
}

/** @type {(screen: Screen) => void} */
export function showTable(screen) {
  const { ticket, choices, scene, players, turn, seat, winners, art, asleep, captions } = screen;
  const building = isBuilding(screen);
  document.body.dataset.scene = building ? "bench" : (scene?.kind ?? "lobby");
  byId("title").textContent = screen.title || "Voice Games";
  const prompt = asleep ? "Shh. The games are resting." : building ? "" : screen.prompt;
  redraw(byId("prompt"), prompt, () =>
    prompt ? [drawIcon(asleep ? "asleep" : "host"), el("p", {}, prompt)] : [],
  );
  redraw(byId("choices"), [ticket, choices, building, art], () =>
    building ? [] : choiceButtons(screen),
  );
  redraw(byId("stage"), [scene, players, building || turn, seat, winners, art, asleep], () =>
    stage(screen),
  );
  const seated = Boolean(sessionStorage.getItem("seat"));
  redraw(byId("seats"), [players, scene?.kind, winners, seated], () => seats(screen));
  redraw(byId("leaving"), seated, () => [
    seated && button(drawIcon("seat"), "Leave seat", () => keepKey("seat", null)),
  ]);
  redraw(byId("captions"), captions, () => [
    el(
      "ol",
      {},
      ...captions.map(({ heard, text }) =>
        el("li", { class: heard ? "heard" : "" }, heard && unseen("Heard: "), text),
      ),
    ),
  ]);
  redraw(byId("commands"), [asleep, Boolean(scene)], () =>
    Object.entries(asleep ? {} : COMMANDS)
      .filter(([command]) => scene || command === "repeat")
      .map(([command, label]) =>
        button(drawIcon(command), label, () => tap("command", { command })),
      ),
  );
}
