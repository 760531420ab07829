/** Draws the play screen: the players, the picture, the caption and the shelf of buttons. */
import { drawIcon } from "./art/icons.js";
import { drawPlayer } from "./art/players.js";
import { choiceButtons, chooser, neverMindButton, pictureOf, shelfOf } from "./choices.js";
import { button, byId, el, label, redraw, unseen } from "./dom.js";
import { lifted, liftCurtain, tap } from "./host.js";
import { markChoices } from "./presses.js";
import { benchOf } from "./scenes/bench.js";
import { celebration } from "./scenes/ending.js";
import { illustrations } from "./scenes/illustrations.js";
import { coverOf, drawingOf } from "./scenes/index.js";
import { marked, tile, tiles } from "./scenes/pieces.js";
import { marblesButton, showTools } from "./tools.js";

/** @typedef {import("./types.js").Screen} Screen */
/** @typedef {import("./types.js").View} View */
/** @typedef {import("./story.js").Telling} Telling */
/** @typedef {import("./scenes/bench.js").Bench} Bench */
/** @typedef {import("./dom.js").Child} Child */

// A caption's font gets smaller past each of these lengths, in characters.
const [SHORT_CAPTION, LONG_CAPTION] = [40, 80];

/**
 * The joke's sentences so far, so that its characters stay drawn when a reply only says "he".
 * @type {string[]}
 */
let jokeSoFar = [];

/**
 * The top bar's list of players, each with what she holds.
 * @type {(view: View) => HTMLElement[]}
 */
const places = (view) =>
  view.players.map((player, seat) => {
    const { picture, note } = drawingOf(view).holding(view, seat);
    // Points are drawn as stars, so their note is only for screen readers.
    return el(
      "li",
      { class: view.turn === seat ? "turn" : "" },
      el("div", { class: "held" }, drawPlayer(player, view.curtain?.seat === seat), picture),
      el("b", { class: "label who" }, player.name, view.seat === seat && " (you)"),
      note && (view.scene.of === "points" ? unseen(note) : label(note)),
      view.turn === seat && unseen(", whose turn it is"),
    );
  });

/** @type {(screen: Screen, telling: Telling, view: View) => Child[]} */
function stage({ now, context }, { beat }, view) {
  const { about, subject } = now;
  if (!beat && about && context === "yes_no") {
    return [tiles("", tile(marked(pictureOf(view, about), "question"), "", "card"))];
  }
  if (!view.scene && (subject.game || subject.players.length)) {
    const players = subject.players.map((each) => tile(drawPlayer(each), each.name, "card"));
    return [tiles("", subject.game && tile(coverOf(view.art, subject.game)), ...players)];
  }
  return view.winners ? celebration(view, view.winners) : drawingOf(view).stage(view);
}

/** @type {(screen: Screen, telling: Telling, view: View, bench: Bench | null) => void} */
function showStage(screen, telling, view, bench) {
  const { beat, caption, earlier, asking } = telling;
  const asleep = screen.asleep && !beat;
  const said = [...earlier, caption];
  const pictures = bench ? [] : illustrations(view, beat?.kind === "joke" ? jokeSoFar : said);
  const facts = pictures.length
    ? pictures.map((each) => each.innerHTML)
    : [view.scene, view.players, view.turn, view.winners, view.art, asleep, bench?.facts];
  const question = asking && [screen.ticket, !beat, screen.now.about, screen.now.choices];
  redraw(byId("stage"), [facts, question, screen.now.subject], () => {
    if (pictures.length) return [tiles("cast", ...pictures.map((each) => tile(each)))];
    if (asleep) return [tiles("", tile(drawIcon("asleep")))];
    return bench?.stage ?? stage(screen, telling, view);
  });
}

/** @type {(screen: Screen, telling: Telling, view: View, bench: Bench | null) => void} */
function showCaption(screen, { beat, caption }, view, bench) {
  const player = view.turn === null ? undefined : view.players[view.turn];
  const hushed = player && view.curtain ? `Shh! It's ${player.name}'s secret.` : "";
  const asleep = screen.asleep && !beat;
  const line = asleep ? "Shh. The games are resting." : (bench?.text ?? caption) || hushed;
  const length = line.length > LONG_CAPTION ? "long" : line.length > SHORT_CAPTION ? "" : "short";
  redraw(byId("marbles"), null, () => [marblesButton()]);
  redraw(byId("caption"), line, () => [
    line && el("p", { class: `line ${length}`, tabindex: "0" }, el("span", {}, line)),
  ]);
  byId("happened").textContent = beat || bench || asleep || view.winners ? "" : screen.happened;
}

/**
 * Draws what goes beside the caption: Skip, "never mind", or a picture of the last move.
 * @type {(screen: Screen, telling: Telling, view: View, isTelling: boolean) => void}
 */
function showAside(screen, { skip }, view, isTelling) {
  const { last_move, ticket, now, paced, asleep } = screen;
  const facts = isTelling ? paced === null : [ticket, last_move, now.ways_out, asleep];
  redraw(byId("aside"), facts, () => [
    isTelling
      ? button(drawIcon("skip"), "Skip", skip, "skip")
      : (neverMindButton(screen) ??
        (!asleep && !view.winners && drawingOf(view).lastMove?.(view, last_move))),
  ]);
}

/** @type {(screen: Screen, telling: Telling, view: View) => HTMLElement[]} */
function buttons(screen, { asking }, view) {
  const { curtain, players, seat, choices } = screen.now;
  if (screen.inviting) {
    const poke = () => tap("answer", { ticket: screen.ticket, choice: "hooray" });
    return [
      button(
        illustrations(view, jokeSoFar)[0] ?? drawIcon("hooray"),
        "Join in!",
        poke,
        "tile poke",
      ),
    ];
  }
  if (!asking) return [];
  if (!curtain || seat !== null || choices.length || curtain.key === lifted()) {
    return choiceButtons(screen, { ...view, ...screen.now });
  }
  const [away, lift] = [players[curtain.seat], () => liftCurtain(curtain.key)];
  return [button(drawPlayer(away, true), `${away.name} isn't looking`, lift, "choice")];
}

/**
 * Draws the shelf: the answer buttons, or while there are none, more of the picture.
 * @type {(screen: Screen, telling: Telling, view: View, bench: Bench | null) => void}
 */
function showShelf(screen, telling, view, bench) {
  const { ticket, now, art, inviting } = screen;
  const hasButtons = telling.asking && now.choices.length > 0;
  const facts = [
    inviting,
    art,
    telling.asking && [ticket, now, lifted()],
    hasButtons || view.scene,
  ];
  redraw(byId("choices"), bench && !inviting ? bench.facts : facts, () => {
    const offered = bench && !inviting ? bench.buttons : buttons(screen, telling, view);
    if (offered.length) return [shelfOf(offered)];
    return view.winners ? [] : (drawingOf(view).shelf?.(view) ?? []);
  });
}

/** @type {(screen: Screen, telling: Telling) => void} */
export function showTable(screen, telling) {
  const { art, now } = screen;
  const { beat, asking, revealed } = telling;
  if (asking && lifted() && (screen.asleep || !now.curtain)) liftCurtain("");
  const bench = benchOf(screen, telling, () => showTable(screen, telling));
  const table = bench || !beat ? now : { ...beat, ...(revealed ? {} : beat.teaser) };
  const view = { ...table, art, choose: asking ? chooser(screen) : () => undefined };
  const isTelling = !asking && !bench;
  const said = [...telling.earlier, telling.caption];
  jokeSoFar = beat?.kind === "joke" ? [...new Set([...jokeSoFar, ...said])] : [];

  document.body.dataset.scene = view.winners ? "over" : (view.scene?.kind ?? "lobby");
  byId("title").textContent = view.title ?? "Voice Games";
  showTools(screen, bench);
  const seated = view.scene && !view.winners;
  redraw(
    byId("players"),
    [view.scene, view.players, view.turn, view.curtain, view.seat, art],
    () => (seated ? places(view) : []),
  );
  showShelf(screen, telling, view, bench);
  showStage(screen, telling, view, bench);
  showCaption(screen, telling, view, bench);
  showAside(screen, telling, view, isTelling);
  // While the host is narrating, a tap on the picture or the shelf skips ahead.
  for (const each of [byId("stage"), byId("choices")]) {
    each.classList.toggle("skips", isTelling);
    each.onclick = ({ target }) => {
      if (isTelling && !(/** @type {Element} */ (target).closest("button"))) telling.skip();
    };
  }
  markChoices();
}
