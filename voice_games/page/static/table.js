/** The screen of the table, or of one seat: the players, the picture, the line and the buttons. */
import { drawIcon } from "./art/icons.js";
import { drawPlayer } from "./art/players.js";
import { choiceButtons, pictureOf } from "./choices.js";
import { button, byId, el, label, redraw, unseen } from "./dom.js";
import { fit } from "./fitting.js";
import { lifted, liftCurtain } from "./host.js";
import { settle } from "./presses.js";
import { benchOf } from "./scenes/bench.js";
import { drawingOf } from "./scenes/index.js";
import { marked, tile, tiles } from "./scenes/pieces.js";
import { showTools } from "./tools.js";

/** @typedef {import("./types.js").Screen} Screen */
/** @typedef {import("./types.js").View} View */
/** @typedef {import("./dom.js").Child} Child */

/** @type {(view: View, moves: any[]) => HTMLElement[]} */
const places = (view, moves) =>
  view.players.map((player, seat) => {
    const drawing = drawingOf(view);
    const { picture, note } = drawing.holding(view, seat);
    const last = moves[seat] && drawing.lastMove?.(view, moves[seat]);
    return el(
      "li",
      { class: view.turn === seat ? "turn" : "" },
      el("div", { class: "held" }, drawPlayer(player, view.curtain?.seat === seat), picture, last),
      el("b", { class: "label who" }, player.name, view.seat === seat && " (you)"),
      note && label(note),
      view.turn === seat && unseen(", whose turn it is"),
    );
  });

/** Everyone is in it, and the winners are biggest. @type {(view: View, winners: number[]) => Child[]} */
function celebration(view, winners) {
  /** @type {(seat: number) => HTMLElement} */
  const standing = (seat) => {
    const [player, won] = [view.players[seat], winners.includes(seat)];
    const { picture, note } = drawingOf(view).holding(view, seat);
    const shown = el(
      "div",
      { class: "held" },
      won ? marked(drawPlayer(player), "winner") : drawPlayer(player),
      picture,
    );
    const words = [won ? `${player.name} wins!` : player.name, note && unseen(` ${note}`)];
    return tile(shown, el("span", {}, ...words), won ? "card won" : "card");
  };
  const others = view.players.map((_, seat) => seat).filter((seat) => !winners.includes(seat));
  return [
    winners.length > 0 && tiles("winners", ...winners.map(standing)),
    others.length > 0 && tiles("others", ...others.map(standing)),
  ];
}

/** @type {(view: View, about: import("./types.js").Choice | null, asleep: boolean) => Child[]} */
function stage(view, about, asleep) {
  if (asleep) return [tiles("", tile(drawIcon("asleep")))];
  if (about) return [tiles("", tile(marked(pictureOf(view, about), "question"), "", "card"))];
  return view.winners ? celebration(view, view.winners) : drawingOf(view).stage(view);
}

/** @type {(screen: Screen, telling: import("./story.js").Telling) => Child[]} */
function buttons(screen, { asking, skip }) {
  const { curtain, players, seat, choices } = screen.now;
  if (!asking) return [button(drawIcon("skip"), "Skip", skip, "skip")];
  if (!curtain || seat !== null || choices.length || curtain.key === lifted()) {
    return choiceButtons(screen);
  }
  const [away, lift] = [players[curtain.seat], () => liftCurtain(curtain.key)];
  return [button(drawPlayer(away, true), `${away.name} isn't looking`, lift, "choice")];
}

/** @type {(screen: Screen, telling: import("./story.js").Telling) => void} */
export function showTable(screen, telling) {
  const { art, now, ticket, happened } = screen;
  const { beat, asking } = telling;
  if (asking && lifted() && (screen.asleep || !now.curtain)) liftCurtain("");
  const bench = benchOf(screen, asking, () => showTable(screen, telling));
  const view = { ...(bench ? now : (beat ?? now)), art };
  const asleep = screen.asleep && !beat;
  const { text, ...pictured } = view;
  const about = !beat && !bench && screen.context === "yes_no" ? now.about : null;
  const moves = beat || view.winners ? [] : screen.moves;

  document.body.dataset.scene = view.winners ? "over" : (view.scene?.kind ?? "lobby");
  byId("title").textContent = view.title ?? "Voice Games";
  showTools(screen, bench);
  redraw(byId("players"), [pictured, moves], () => places(view, moves));
  byId("players").hidden = !view.scene || Boolean(view.winners);

  const facts = [
    view.scene,
    view.players,
    view.turn,
    view.winners,
    art,
    about,
    asleep,
    bench?.facts,
  ];
  redraw(byId("stage"), facts, () => bench?.stage ?? stage(view, about, asleep));
  byId("stage").classList.toggle("skips", !asking && !bench);
  byId("stage").onclick = asking || bench ? null : telling.skip;

  byId("happened").textContent = beat || bench || asleep || view.winners ? "" : happened;
  const speaker = bench ? view.seat : view.turn;
  const player = asleep || speaker === null ? undefined : view.players[speaker];
  const hushed = player && view.curtain ? `Shh! It's ${player.name}'s secret.` : "";
  const line = asleep ? "Shh. The games are resting." : (bench?.text ?? text) || hushed;
  redraw(byId("caption"), [line, player], () => [
    player ? drawPlayer(player) : drawIcon("host"),
    line && el("p", { class: "line", tabindex: "0" }, line),
  ]);

  const choices = byId("choices");
  const offered = bench?.facts ?? [asking && [ticket, now, lifted()], art, screen.paced === null];
  redraw(choices, offered, () => bench?.buttons ?? buttons(screen, telling));
  choices.querySelectorAll(".choice").forEach(settle);
  const count = choices.querySelectorAll(".choice").length;
  document.body.dataset.choices = count > 8 ? "many" : count > 4 ? "some" : count ? "few" : "none";
  fit();
}
