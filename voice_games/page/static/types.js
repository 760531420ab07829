/**
 * The types of the JSON that the host sends, which `screens.py` builds.
 *
 * @typedef {{name: string, kind: "eyes" | "mouth" | "head", features: string[], colour?: string}} Part
 * @typedef {{id: string, colour: string, flavour: string}} Figure
 * @typedef {{id: string, name: string, sound: string, badge: number, computer: boolean}} Player
 * @typedef {{text: string, intent: string, args: string[]}} Choice
 * @typedef {{figures: Figure[], parts: Part[], features: {id: string, kind: Part["kind"], name: string}[]}} Art
 *
 * @typedef {object} Beat One line of narration, and the table as it looks while that line is said.
 * @property {string} text
 * @property {string[]} sentences The text, cut into captions.
 * @property {"play" | "joke" | "rules"} [kind]
 * @property {Partial<Beat> | null} [teaser] The table to show until the line reaches its result.
 * @property {string | null} title
 * @property {Player[]} players
 * @property {number | null} turn
 * @property {number | null} seat This screen's own seat.
 * @property {number[] | null} winners
 * @property {{seat: number, key: string} | null} curtain Who must look away.
 * @property {any} scene Its `kind` names the file in `scenes/` that draws it.
 *
 * @typedef {Beat & {about: Choice | null, subject: {game: string, players: Player[]}, choices: Choice[], pictured: Choice[], ways_out: Choice[], facts: Choice[]}} Asking
 *
 * @typedef {object} Screen
 * @property {number} ticket
 * @property {string} context
 * @property {boolean} asleep
 * @property {number | null} paced With no narrator, the number of the reply in `beats`.
 * @property {Beat[]} beats The line being spoken, or with no narrator, all before the question.
 * @property {{sentence: number, text: string, revealed: boolean} | null} saying How far the narrator has got.
 * @property {boolean} inviting The host is waiting for a shout or a poke.
 * @property {Asking} now The table as it is now, with the open question.
 * @property {string} happened The last move's result in brief, for screen readers.
 * @property {any} last_move What the last move showed.
 * @property {string[]} tools The commands that this screen has a button for.
 * @property {Art} art
 *
 * @typedef {(intent: string, value: string) => (() => unknown) | undefined} Chooser
 *   Returns a function that makes the move, if this screen may make it now.
 * @typedef {Beat & {art: Art, choose: Chooser}} View
 * @typedef {import("./dom.js").Child} Child
 *
 * @typedef {object} Drawing How one kind of scene is drawn.
 * @property {(view: View) => Child[]} stage The main picture.
 * @property {(view: View) => Child[]} [shelf] Shown where the buttons go, while there are none.
 * @property {(view: View, seat: number) => {picture?: Child, note?: string}} holding
 *   What is shown beside a player, such as her cone or her points.
 * @property {(view: View, move: any) => Child} [lastMove] A small picture of the last move.
 * @property {(view: View, choice: Choice) => SVGElement | HTMLElement | false} [choice]
 *   The picture for a choice's button, or false to use its intent's icon.
 */
export {};
