/** Draws the end of a game: every player, with the winners biggest. */
import { drawPlayer } from "../art/players.js";
import { el, unseen } from "../dom.js";
import { drawingOf } from "./index.js";
import { marked, tile, tiles } from "./pieces.js";

/** @type {(view: import("../types.js").View, winners: number[]) => import("../dom.js").Child[]} */
export function celebration(view, winners) {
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
    winners.length > 0 && tiles("row-of winners", ...winners.map(standing)),
    others.length > 0 && tiles("row-of others", ...others.map(standing)),
  ];
}
