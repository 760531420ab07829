/** Draws Ice Cream: the guess, the card and the cone, with the piles as tubs on the shelf. */
import { drawBack, drawCone, drawFlavour, drawFront, paintOf } from "../art/flavours.js";
import { drawPlayer } from "../art/players.js";
import { el, unseen } from "../dom.js";
import { marked, tile, tiles, verdict } from "./pieces.js";

/** @typedef {import("../types.js").View} View */
/**
 * @typedef {object} Shop
 * @property {string[]} colours
 * @property {number[]} piles
 * @property {number[]} back
 * @property {(number | null)[][]} cones
 * @property {number} goal
 * @property {number | null} [guess]
 * @property {number} [front] The card's figure, once it has been turned.
 * @property {number} [won] How many of the cone's scoops are new.
 */

const SECONDS_A_SCOOP = 0.45;

/**
 * The theme's figures in this game's colours, since a real box may have other colours.
 * @type {(view: View) => import("../types.js").Figure[]}
 */
const figuresOf = ({ art, scene }) =>
  art.figures.map((figure, n) => ({ ...figure, colour: scene.colours[n] }));

/**
 * Draws a player's cone. New scoops land one by one, as the host counts them.
 * @type {(view: View, seat: number) => SVGSVGElement}
 */
function cone(view, seat) {
  const { cones, goal, won } = /** @type {Shop} */ (view.scene);
  const landed = cones[seat].length - (seat === view.turn ? (won ?? 0) : 0);
  const svg = drawCone(figuresOf(view), cones[seat], goal, landed);
  svg.querySelectorAll(".landing").forEach((scoop, n) => {
    /** @type {SVGElement} */ (scoop).style.animationDelay = `${(n + 1) * SECONDS_A_SCOOP}s`;
  });
  return svg;
}

/**
 * Draws the card's back. A tap on a scoop guesses it, as its pile's button does.
 * @type {(view: View, back: number[]) => SVGSVGElement}
 */
function backOfTheCard(view, back) {
  const svg = drawBack(figuresOf(view), back);
  [...svg.querySelectorAll(":scope > g > g")].forEach((scoop, n) => {
    const guess = view.choose("guess", view.art.figures[back[n]]?.id);
    if (!guess) return;
    scoop.classList.add("piece");
    scoop.addEventListener("click", guess);
  });
  return svg;
}

/** @type {import("../types.js").Drawing} */
export const shop = {
  stage(view) {
    const { back, front, guess, won } = /** @type {Shop} */ (view.scene);
    const [figures, seat] = [figuresOf(view), view.turn ?? 0];
    const guessed = typeof guess === "number";
    const card =
      front === undefined
        ? tile(backOfTheCard(view, back), "", guessed ? "trembling" : "")
        : tile(
            marked(drawFront(figures, front), guessed && verdict(guess === front)),
            figures[front].flavour,
            won === undefined ? "turning" : "",
          );
    const wish =
      guessed &&
      el("span", { class: "held" }, drawPlayer(view.players[seat]), drawFlavour(figures, guess));
    return [
      tiles(
        "row-of",
        wish && !won && tile(wish, `${figures[guess].colour}?`, "card"),
        card,
        (!guessed || Boolean(won)) && tile(cone(view, seat), "", "cone"),
      ),
    ];
  },

  shelf(view) {
    const [{ front, piles }, figures] = [/** @type {Shop} */ (view.scene), figuresOf(view)];
    const tubs = figures.map((figure, n) =>
      tile(
        marked(drawFlavour(figures, n), piles[n]),
        el("span", {}, unseen("waiting: "), figure.colour),
        `${piles[n] ? "" : "empty"} ${n === front ? "lit" : ""}`,
      ),
    );
    return [tiles("tubs", ...tubs)];
  },

  holding(view, seat) {
    const { cones, goal } = /** @type {Shop} */ (view.scene);
    const count = cones[seat].length;
    return {
      picture: cone(view, seat),
      note: count < goal ? `${count} of ${goal}` : `${count} scoops`,
    };
  },

  lastMove: (view, { guess, front }) =>
    typeof guess === "number" &&
    front !== undefined &&
    el(
      "span",
      { class: "chip" },
      marked(drawFlavour(figuresOf(view), guess), verdict(guess === front)),
    ),

  choice(view, { intent, args }) {
    const figures = figuresOf(view);
    const number = figures.findIndex(({ id }) => id === args[0]);
    if (number < 0) return false;
    const pile = intent === "guess" && view.scene.piles[number];
    const picture = marked(drawFlavour(figures, number), pile);
    picture.dataset.paint = paintOf(figures, number);
    return picture;
  },
};
