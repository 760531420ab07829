/**
 * What the host sends. `screens.py` is its other half.
 *
 * @typedef {{name: string, kind: "eyes" | "mouth" | "head", features: string[]}} Part
 * @typedef {{id: string, colour: string, flavour: string}} Figure
 * @typedef {{id: string, name: string, sound: string, computer: boolean}} Player
 * @typedef {{text: string, intent: string, args: string[]}} Choice
 * @typedef {{figures: Figure[], parts: Part[], features: {id: string, kind: Part["kind"], name: string}[]}} Art
 *
 * @typedef {{kind: "shop", colours: string[], piles: number[], back: number[], cones: (number | null)[][], goal: number}} Shop
 * @typedef {{kind: "checklist", faces: string[][], out: number[], whose: number, left: string[]}} Checklist
 * @typedef {{scores: number[], of: string, director?: number, challenge?: string}} Standing
 * @typedef {Standing & {kind: "scores"}} Scores
 * @typedef {Standing & {kind: "workshop", parade?: string[][], building?: boolean, own?: string[], free?: string[] | null}} Workshop
 *
 * @typedef {object} Screen
 * @property {number} ticket
 * @property {string} context
 * @property {boolean} asleep
 * @property {string} prompt
 * @property {Choice[]} choices
 * @property {{heard: boolean, text: string}[]} captions
 * @property {Player[]} players
 * @property {number | null} turn
 * @property {number | null} seat
 * @property {string} title
 * @property {number[] | null} winners
 * @property {Art} art
 * @property {Shop | Checklist | Scores | Workshop | null} scene
 */
export {};
