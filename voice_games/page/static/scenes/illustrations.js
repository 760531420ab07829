/**
 * Pictures for the rules and the jokes. They are chosen by the words of the sentence, so a family's
 * own instructions and jokes get pictures too.
 */
import { CHARACTERS } from "../art/characters.js";
import { drawFace, drawFeature, drawPart } from "../art/faces.js";
import { drawBack, drawCone, drawFlavour, drawSundae } from "../art/flavours.js";
import { drawIcon } from "../art/icons.js";
import { drawPlayer } from "../art/players.js";
import { lookUp, picture } from "../art/shapes.js";
import { coverOf } from "./index.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {(view: View) => SVGSVGElement[]} Pictures */

const MOST_PICTURES = 5;
const NINE_SCOOPS = [0, 1, 2, 3, 4, 0, 1, 2, 3];

/** @type {(name: string) => Pictures} */
const icon = (name) => () => [drawIcon(name)];

/** @type {(kind: string) => Pictures} */
const aPart =
  (kind) =>
  ({ art }) =>
    art.parts
      .filter((part) => part.kind === kind)
      .slice(0, 1)
      .map(drawPart);

/** Words in the rules, and the pictures to show for them. @type {[RegExp, Pictures][]} */
const IN_THE_RULES = [
  [/\bshop\b/, ({ art }) => [drawSundae(art.figures)]],
  [/\bcones?\b/, ({ art }) => [drawCone(art.figures, NINE_SCOOPS, 9, 9)]],
  [/\bcards?\b|\bturn it\b/, ({ art }) => [drawBack(art.figures, [0, 1, 2])]],
  [
    /\bfigures\b|\bgross flavours\b/,
    ({ art }) => art.figures.map((_, n) => drawFlavour(art.figures, n)),
  ],
  [/\bpile\b/, ({ art }) => [0, 0, 0].map((n) => drawFlavour(art.figures, n))],
  [
    /\btake turns\b|\beveryone\b/,
    ({ players }) => players.slice(0, 3).map((each) => drawPlayer(each)),
  ],
  [/\bsecret\b/, () => [drawFace([])]],
  [/\bfactory\b|\bfaces\b/, ({ art }) => [coverOf(art, "wacky-faces")]],
  [/\bheads?\b/, aPart("head")],
  [/\beyes\b/, aPart("eyes")],
  [/\bmouths?\b/, aPart("mouth")],
  [/\bhat\b/, () => [drawFeature({ id: "hat", kind: "head" })]],
  [/\bdirect(or|s)\b/, icon("director")],
  [/\bbuild(s|ers?)\b/, icon("building")],
  [/\bchallenge\b/, icon("challenge")],
  [
    /\bcovers?\b|\bturns away\b/,
    ({ players }) => players.slice(0, 1).map((p) => drawPlayer(p, true)),
  ],
  [/\bquestions?\b|\bask\b/, icon("question")],
  [/\bfinal guess\b/, icon("begin_final")],
  [/\bright\b|\byes\b/, icon("yes")],
  [/\bwrong\b|\bor no\b|\bcross off\b/, icon("no")],
  [/\bpoints?\b/, icon("star")],
  [/\bwins\b/, icon("winner")],
];

/**
 * The pictures for a sentence of the rules, in the order that it mentions them.
 * @type {(view: View, sentence: string) => SVGSVGElement[]}
 */
const rulesIn = (view, sentence) =>
  IN_THE_RULES.map(([words, draw]) => ({ at: sentence.search(words), draw }))
    .filter(({ at }) => at >= 0)
    .sort((one, other) => one.at - other.at)
    .flatMap(({ draw }) => draw(view));

/**
 * The pictures for a sentence of a joke: its characters, then its flavours. With no character,
 * there are none.
 * @type {(view: View, sentence: string) => SVGSVGElement[]}
 */
function charactersIn({ art, scene }, sentence) {
  // Words in a flavour's name, or in a sound's name (in brackets), don't count as characters.
  const flavours = art.figures.filter(({ flavour }) => sentence.includes(flavour));
  const rest = flavours.reduce((text, { flavour }) => text.replace(flavour, ""), sentence);
  const words = new Set(rest.replace(/\(.*?\)/g, "").match(/[a-z]+/g));
  const cast = [...words].flatMap((word) => {
    const head = art.parts.find(({ kind, name }) => kind === "head" && name === word);
    const own = lookUp(CHARACTERS, word) ?? lookUp(CHARACTERS, word.replace(/e?s$/, ""));
    // A word such as "pirate" may be a head and a character. Outside Ice Cream, draw the head.
    return head && !(own && scene?.kind === "shop")
      ? [drawFace([head])]
      : own
        ? [picture(own)]
        : [];
  });
  const scoops = flavours.map((each) => drawFlavour(art.figures, art.figures.indexOf(each)));
  return cast.length ? [...cast, ...scoops] : [];
}

/**
 * The pictures for the last of these sentences that has any. Only rules and jokes get pictures.
 * @type {(view: View, sentences: string[]) => SVGSVGElement[]}
 */
export function illustrations(view, sentences) {
  const find = view.kind === "rules" ? rulesIn : charactersIn;
  for (const sentence of view.kind === "play" || !view.kind ? [] : [...sentences].reverse()) {
    const found = find(view, sentence.toLowerCase());
    if (found.length) return found.slice(0, MOST_PICTURES);
  }
  return [];
}
