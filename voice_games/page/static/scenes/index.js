/** Finds the drawing for each `kind` of scene, and each game's cover picture for the lobby. */
import { drawFace } from "../art/faces.js";
import { drawSundae } from "../art/flavours.js";
import { drawIcon } from "../art/icons.js";
import { drawPlayer } from "../art/players.js";
import { lookUp } from "../art/shapes.js";
import { checklist } from "./checklist.js";
import { tile, tiles } from "./pieces.js";
import { scores } from "./scores.js";
import { shop } from "./shop.js";
import { workshop } from "./workshop.js";

/** @typedef {import("../types.js").Art} Art */
/** @typedef {import("../types.js").Drawing} Drawing */

/** @type {Record<string, Drawing>} */
const DRAWINGS = { shop, checklist, workshop, scores };

/**
 * Draws a face from the theme's part at each given index, or its last if there are fewer.
 * @type {(art: Art, places: Record<string, number>) => SVGSVGElement}
 */
const someFace = (art, places) =>
  drawFace(
    Object.entries(places).flatMap(([kind, place]) =>
      art.parts
        .filter((part) => part.kind === kind)
        .slice(0, place + 1)
        .slice(-1),
    ),
  );

/** @type {Record<string, (art: Art) => SVGSVGElement>} */
const COVERS = {
  "ice-cream": (art) => drawSundae(art.figures),
  "guess-your-face": () => drawIcon("mirror"),
  "wacky-faces": (art) => someFace(art, { head: 9, eyes: 5, mouth: 13 }),
};

/** Draws the lobby, and any game that has no drawing of its own. @type {Drawing} */
const lobby = {
  stage: ({ players }) => [
    players.length
      ? tiles("", ...players.map((player) => tile(drawPlayer(player), player.name, "card")))
      : tiles("", tile(drawIcon("host"))),
  ],
  holding: () => ({}),
};

/** @type {(view: import("../types.js").View) => Drawing} */
export const drawingOf = ({ scene }) => lookUp(DRAWINGS, scene?.kind) ?? lobby;

/** @type {(art: Art, game: string) => SVGSVGElement} */
export const coverOf = (art, game) => lookUp(COVERS, game)?.(art) ?? drawIcon("surprise");
