/** The big buttons, each with a picture of what it does. */
import { drawFace, drawFeature, drawPart } from "./art/faces.js";
import { drawFlavour, drawSundae } from "./art/flavours.js";
import { drawCount, drawIcon } from "./art/icons.js";
import { drawPlayer } from "./art/players.js";
import { button, el } from "./dom.js";
import { tap } from "./host.js";
import { figuresOf, partsNamed } from "./scenes/pieces.js";

/** @typedef {import("./types.js").Screen} Screen */
/** @typedef {import("./types.js").Choice} Choice */

/** @type {(screen: Screen, game: string) => SVGSVGElement} */
function gamePicture({ art }, game) {
  if (game === "ice-cream") return drawSundae(art.figures);
  /** @type {(kind: string, number: number) => import("./types.js").Part[]} */
  const nth = (kind, number) =>
    art.parts
      .filter((part) => part.kind === kind)
      .slice(0, number + 1)
      .slice(-1);
  return drawFace(
    game === "wacky-faces"
      ? [...nth("head", 9), ...nth("eyes", 5), ...nth("mouth", 13)]
      : [...nth("head", 1), ...nth("eyes", 2), ...nth("mouth", 1)],
  );
}

/** @type {(screen: Screen, choice: Choice) => SVGSVGElement} */
function pictureOf(screen, { intent, args: [value] }) {
  const { art, scene, players } = screen;
  const figure = art.figures.findIndex(({ id }) => id === value);
  const feature = art.features.find(({ id }) => id === value);
  const [part] = partsNamed(screen, [value]);
  const entry = scene?.kind === "workshop" && scene.parade?.[Number(value) - 1];
  if (intent === "play") return gamePicture(screen, value);
  if (intent === "number") return drawCount(Number(value));
  if (intent === "level") return drawIcon(value);
  if (intent === "seat" && players[Number(value)])
    return drawPlayer(players[Number(value)], Number(value));
  if (intent === "pick" && entry) return drawFace(partsNamed(screen, entry));
  if (intent === "ask" && feature) return drawFeature(feature);
  if (intent === "part" && part) return drawPart(part);
  if (intent === "change")
    return drawPart({ name: "", kind: /** @type {typeof part.kind} */ (value), features: [] });
  return figure >= 0 ? drawFlavour(figuresOf(screen), figure) : drawIcon(intent);
}

/** @type {(screen: Screen) => HTMLElement[]} */
export const choiceButtons = (screen) =>
  screen.choices.map((choice) => {
    const flavour =
      choice.intent === "guess" &&
      screen.art.figures.find(({ id }) => id === choice.args[0])?.flavour;
    const player = choice.intent === "seat" && screen.players[Number(choice.args[0])]?.name;
    const label = el(
      "span",
      {},
      player || choice.text,
      flavour && " ",
      flavour && el("small", {}, flavour),
    );
    const answer = () => tap("answer", { ticket: screen.ticket, choice: choice.text });
    return button(pictureOf(screen, choice), label, answer, "choice");
  });
