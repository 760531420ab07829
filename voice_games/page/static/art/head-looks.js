/** The look of each built-in head. A look must never show a feature that the head doesn't have. */
import * as prop from "./props.js";
import {
  BLUE,
  BROWN,
  GOLD,
  GREEN,
  INK,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  STEEL,
  WHITE,
} from "./colours.js";
import { at, box, circle, fine, flat, line, oval, pair, path, rope, scatter } from "./shapes.js";

/**
 * @typedef {object} HeadLook
 * @property {string} skin
 * @property {string} [body]
 * @property {string} [skull] The head's outline.
 * @property {string} [hat]
 * @property {string} [horns]
 * @property {string} [ears]
 * @property {string} [nose]
 * @property {string} [muzzle] The colour around the mouth.
 * @property {string} [behind]
 * @property {string} [marks] Drawn on the skin, under the eyes and mouth.
 * @property {string} [extra] Drawn in front of everything.
 */

export const EGG = "M0-62C40-62 60-34 60 4C60 42 34 62 0 62C-34 62-60 42-60 4C-60-34-40-62 0-62Z";
export const SQUARE = "M-44-58H44Q60-58 60-42V46Q60 62 44 62H-44Q-60 62-60 46V-42Q-60-58-44-58Z";
export const BALL = "M0-62A62 62 0 0 1 0 62A62 62 0 0 1 0-62Z";
const PEAR = "M0-62C34-62 50-40 54-8C74 30 56 62 0 62C-56 62-74 30-54-8C-50-40-34-62 0-62Z";
const BULB = "M0-66C50-66 70-40 66-10C62 30 34 64 0 64C-34 64-62 30-66-10C-70-40-50-66 0-66Z";
const WIDE = "M0-54C50-70 72-30 72 4C72 50 40 68 0 60C-40 68-72 50-72 4C-72-30-50-70 0-54Z";
const SHEET = "M-60 0C-60-84 60-84 60 0L66 92Q50 76 38 92Q20 76 8 94Q-10 76-24 92Q-42 76-66 92Z";
const SKULL = "M0-62C70-62 72 10 44 28V50Q44 64 28 64H-28Q-44 64-44 50V28C-72 10-70-62 0-62Z";
const ROCK = "M-14-62L30-58L58-32L65 10L48 50L10 64L-36 58L-62 24L-58-30Z";

const [PALE, TAN, OLIVE, DEEP] = ["#ffdcc2", "#f0b98d", "#d79b68", "#b07649"];
const NIGHT = "#4a3f68";

/** @type {(colour: string, band: string) => string} */
const pointed = (colour, band) =>
  path("M-42-54Q-24-92 4-118Q26-120 36-102Q22-106 20-96Q30-74 42-54Z", colour) +
  line("M-33-64Q0-56 34-64", band, 7) +
  path("M-74-46Q0-74 74-46Q0-36-74-46Z", colour);
/** @type {(colour: string) => string} */
const brimmed = (colour) =>
  path("M-36-54L-30-94Q-14-104 0-92Q14-104 30-94L36-54Z", colour) +
  line("M-32-66H32", RED, 7) +
  path("M-84-68Q-56-54 0-60Q56-54 84-68Q76-36 0-42Q-76-36-84-68Z", colour);
/** @type {(colour: string) => string} */
const dome = (colour) =>
  path("M-56-44C-54-96 54-96 56-44Z", colour) + box(-60, -52, 120, 13, 6, colour);
/** @type {(colour: string) => string} */
export const cap = (colour) =>
  path("M-52-44C-52-92 52-92 52-44Z", colour) +
  path("M-54-46H78Q88-36 70-36H-54Z", colour) +
  circle(0, -82, 4, WHITE);
/** @type {(colour: string) => string} */
const peaked = (colour) =>
  path("M-46-54L-62-78Q0-104 62-78L46-54Z", colour) +
  path("M-48-56H48L54-42Q0-34-54-42Z", NIGHT) +
  at(0, -72, prop.star, 0.8);
const topHat =
  box(-32, -108, 64, 56, 5, NIGHT) + line("M-28-64H28", RED, 9) + box(-56, -56, 112, 11, 5, NIGHT);
const scarf = box(-44, 56, 88, 16, 8, RED) + box(18, 64, 17, 32, 4, RED);

export const ROUND_EARS = (/** @type {string} */ skin) =>
  pair(circle(62, -20, 23, skin) + flat(circle(65, -21, 12, PINK), 0.7));
const snout = (/** @type {string} */ colour) => oval(0, 11, 22, 13, colour);
const blackNose = path("M-11 4Q0 0 11 4Q8 17 0 17Q-8 17-11 4Z", "#5c3a4f");

/** @type {Record<string, HeadLook>} */
export const HEAD_LOOKS = {
  robot: {
    skin: STEEL,
    body: "#8fa3bd",
    skull: SQUARE,
    extra: scatter(
      [
        [-16, 84],
        [0, 84],
        [16, 84],
      ],
      fine(circle(0, 0, 5, GOLD)),
    ),
  },
  pirate: {
    skin: OLIVE,
    body: RED,
    hat:
      path("M-80-44Q-70-76-46-72Q0-122 46-72Q70-76 80-44Q0-58-80-44Z", NIGHT) +
      line("M-14-82L14-62M14-82L-14-62", WHITE, 5) +
      at(58, -82, prop.crab, 1.2, 20),
    marks: line("M38 14L50 28M39 24L48 17", "#a8453f", 2.5),
  },
  wizard: {
    skin: PALE,
    body: "#5a4bd1",
    hat: pointed("#5a4bd1", GOLD) + at(2, -86, prop.moon, 0.8),
  },
  dragon: {
    skin: "#67cf7c",
    skull: PEAR,
    nose: snout("#a2e8a0"),
    extra: at(-80, 40, prop.flame, 1.5, -30),
  },
  princess: {
    skin: PALE,
    body: PINK,
    extra: fine(path("M8-72q12-8 16 2q2 14-4 12q-2-8-6-4q-8 0-6-10Z", "#c2255c")),
  },
  cowboy: {
    skin: TAN,
    body: BLUE,
    hat:
      brimmed("#c98a4b") +
      scatter(
        [
          [-56, -60],
          [-46, -61, 1, 40],
          [52, -60],
        ],
        fine(oval(0, 0, 5, 3, ORANGE)),
      ),
  },
  viking: {
    skin: PALE,
    body: BROWN,
    skull: PEAR,
    hat: dome(STEEL) + line("M0-82V-52"),
    extra: pair(at(74, -96, prop.sausage, 1.2, 20)),
  },
  granny: {
    skin: DEEP,
    body: PURPLE,
    behind: circle(0, -76, 22, "#f1eef7") + rope("M-30-94L30-74", GOLD, 1),
    extra: at(78, 66, prop.sweet, 1.2, 20),
  },
  alien: {
    skin: "#a6e84b",
    skull: BULB,
    body: PURPLE,
    marks: flat(
      scatter(
        [
          [30, -46],
          [42, -38, 0.6],
          [18, -52, 0.5],
        ],
        circle(0, 0, 6, "#6fb62c"),
      ),
    ),
  },
  octopus: {
    skin: "#f58ac2",
    skull: BULB,
    extra: scatter(
      [
        [76, -60],
        [88, -80, 0.7],
      ],
      prop.bubble,
    ),
  },
  tiger: {
    skin: ORANGE,
    muzzle: WHITE,
    nose: blackNose,
    marks: flat(
      path("M-7-62L0-38L7-62Z", INK) +
        pair(path("M18-60L16-42L30-55ZM60-4L44 2L60 7ZM58 18L46 22L54 28Z", INK)),
    ),
  },
  unicorn: {
    skin: WHITE,
    body: "#e9d8ff",
    nose: snout("#ffd0e0"),
    horns: path("M-11-58L0-116L11-58Z", PINK) + line("M-8-70L7-77M-5-86L4-92", INK, 2),
  },
  snowman: {
    skin: "#f2faff",
    skull: BALL,
    hat: topHat,
    nose: path("M-8 1Q-16 10-8 19L44 13Z", ORANGE),
    extra: scarf + at(-66, 56, prop.drop),
  },
  pumpkin: {
    skin: ORANGE,
    skull: WIDE,
    body: GREEN,
    behind: rope("M0-54Q0-74 12-80", "#5d9c2b", 10) + at(-18, -70, prop.leaf, 1.4),
    marks: pair(line("M16-54Q42 0 18 59M42-52Q74 0 44 54", "#d96f12")),
  },
  gorilla: {
    skin: "#7c7390",
    skull: PEAR,
    nose: snout("#a08f93"),
    marks: fine(
      path(
        "M0-26C30-50 58-22 42 8C64 40 30 58 0 58C-30 58-64 40-42 8C-58-22-30-50 0-26Z",
        "#d6c2b8",
      ),
    ),
    extra: at(26, -70, prop.banana, 1.6),
  },

  astronaut: {
    skin: OLIVE,
    body: WHITE,
    hat: dome(WHITE) + circle(0, -67, 7, RED),
    extra: scatter(
      [
        [-56, 34, 0.7],
        [54, 40, 0.5],
      ],
      prop.puff(ORANGE),
    ),
  },
  martian: { skin: "#ff8a6b", body: GREEN, extra: at(80, -70, prop.planet, 1.4) },
  android: {
    skin: "#e3ecf5",
    body: BLUE,
    nose: box(-6, 2, 12, 15, 2, STEEL),
    extra: at(80, 60, prop.spanner),
  },
  captain: { skin: DEEP, skull: SQUARE, body: GOLD, hat: peaked(WHITE) },
  professor: {
    skin: PALE,
    skull: BULB,
    body: WHITE,
    extra: scatter(
      [
        [-20, -86, 1.3],
        [14, -100],
        [36, -82, 0.8],
      ],
      prop.puff(STEEL),
    ),
  },
  empress: { skin: TAN, body: "#5a4bd1", behind: pair(path("M20 70L92 6L74 78Z", PURPLE)) },
  satellite: { skin: GOLD, skull: SQUARE, body: STEEL, extra: at(0, -84, prop.waves, 1.4, -90) },
  meteor: {
    skin: "#c79a7c",
    skull: ROCK,
    body: ORANGE,
    marks: flat(
      scatter(
        [
          [30, -44],
          [-46, 26, 0.8],
          [46, 30, 0.6],
        ],
        circle(0, 0, 9, "#9b7157"),
      ),
    ),
    extra: scatter(
      [
        [-66, -58, 1.6, -40],
        [64, -62, 1.2, 40],
      ],
      prop.flame,
    ),
  },
  jelly: {
    skin: "#ff6f7d",
    skull: PEAR,
    behind: at(26, -80, prop.spoon, 2, 20),
    marks: pair(line("M24-54Q28-40 27-36", "#ffb3ba", 4)),
  },
  poodle: { skin: "#ffe3ee", nose: blackNose, hat: at(0, -62, prop.puff(BLUE), 2.6) },
  monkey: {
    skin: "#b57a4a",
    muzzle: "#f5d3a8",
    ears: ROUND_EARS("#b57a4a"),
    extra: at(-76, 60, prop.banana, 1.5),
  },
  lizard: { skin: "#58d1b5", skull: WIDE, extra: at(84, -20, prop.fly) },
  butterfly: { skin: "#c9a8ff", skull: BALL, body: "#5a4bd1" },
  mechanic: {
    skin: TAN,
    body: "#3c78c8",
    hat: cap(ORANGE),
    marks: flat(oval(-42, 22, 8, 4, INK), 0.4),
    extra: at(-64, -46, prop.spanner, 1.4),
  },
  toaster: {
    skin: "#d7dee8",
    skull: SQUARE,
    body: RED,
    behind: scatter(
      [
        [-24, -72, 1.9, -8],
        [24, -78, 1.9, 8],
      ],
      prop.toast,
    ),
  },

  mermaid: { skin: TAN, body: "#3fc7b4", extra: at(-42, -52, prop.shell, 1.3, -30) },
  sailor: { skin: OLIVE, body: "#3c78c8", hat: dome(WHITE) + line("M-54-46H54", "#3c78c8", 5) },
  lobster: {
    skin: "#f2634f",
    skull: PEAR,
    extra: pair(at(80, 50, path("M0 22C-26 10-14-22-4-20L0-2L8-20C22-14 22 14 0 22Z", "#f2634f"))),
  },
  dolphin: {
    skin: "#8cc4ee",
    muzzle: "#e6f4ff",
    nose: snout("#a9d5f5"),
    extra: scatter(
      [
        [0, -80],
        [-16, -76, 0.8, -40],
        [16, -76, 0.8, 40],
      ],
      prop.drop,
    ),
  },
  walrus: { skin: "#b98f78", skull: PEAR, muzzle: "#e3c8b4", nose: blackNose },
  turtle: {
    skin: "#9bd06a",
    extra: at(0, -76, box(-3, 0, 6, 15, 1, PINK) + at(0, -7, prop.flame, 0.6)),
  },
  jellyfish: {
    skin: "#d9b8ff",
    skull: WIDE,
    extra: scatter(
      [
        [-84, -40],
        [84, -50, 0.8],
      ],
      prop.bolt,
    ),
  },
  diver: {
    skin: DEEP,
    body: NIGHT,
    hat: dome(GOLD),
    behind: rope("M50 50Q80 50 80 10V-64", ORANGE, 7) + at(84, -88, prop.bubble),
  },
  goldfish: {
    skin: "#ffab3d",
    skull: BALL,
    extra: scatter(
      [
        [-76, -56],
        [-86, -78, 0.7],
      ],
      prop.bubble,
    ),
  },
  seagull: {
    skin: WHITE,
    body: STEEL,
    nose: path("M-18 6Q0-6 18 6L0 26Z", GOLD),
    extra: scatter(
      [
        [-70, 62, 1.2, -20],
        [-60, 60, 1.2, 10],
      ],
      prop.chip,
    ),
  },
  submarine: { skin: GOLD, skull: WIDE, body: BLUE, behind: rope("M0-54V-84H14", STEEL, 10) },
  urchin: { skin: "#b07be0", skull: BALL, extra: at(84, -76, prop.heart) },
  neptune: {
    skin: "#9fdcd6",
    body: "#2b8fa8",
    extra: at(0, -98, prop.crab, 1.2) + rope("M-90 96V20M-101 22V40H-79V22", GOLD, 2),
  },
  piranha: { skin: "#7fb0b8", skull: PEAR, muzzle: "#ff9d8a" },
  lifeguard: {
    skin: "#ffb09c",
    body: GOLD,
    hat: cap(RED),
    extra: at(
      -72,
      70,
      line("M0-16A16 16 0 1 1-.1-16", INK, 15) +
        line("M0-16A16 16 0 1 1-.1-16", WHITE, 10) +
        line("M0-19v6M0 13v6M-19 0h6M13 0h6", RED, 6),
    ),
  },

  witch: { skin: "#a9d977", body: PURPLE, hat: pointed(NIGHT, ORANGE) },
  vampire: { skin: "#e9e4f7", body: WHITE, extra: at(70, -78, prop.bat, 1.5) },
  ghost: { skin: WHITE, skull: SHEET, body: WHITE },
  skeleton: { skin: "#f5efdc", skull: SKULL, body: NIGHT, hat: at(6, -2, topHat, 1, 8) },
  werewolf: {
    skin: "#9d8a7d",
    muzzle: "#e0d3c5",
    nose: oval(0, 9, 17, 11, "#5c3a4f"),
    extra: at(-78, -84, prop.moon, 1.5),
  },
  zombie: {
    skin: "#a8c9a8",
    skull: SQUARE,
    body: BROWN,
    marks: line("M34 16L54 22M39 12l-2 10M48 15l-2 10", INK, 2),
    extra: at(76, -64, prop.fly),
  },
  spider: {
    skin: "#8b78b8",
    skull: BALL,
    behind:
      line("M0-120V-60") +
      pair(
        [-34, -8, 18, 44]
          .map(
            (y) => rope(`M50 ${y}q30-22 42 8`, "#8b78b8", 3) + fine(oval(95, y + 10, 9, 5, PINK)),
          )
          .join(""),
      ),
  },
  troll: { skin: "#9fb6d9", skull: PEAR, body: BROWN },
  scarecrow: {
    skin: "#e8c98d",
    body: "#3c78c8",
    hat: brimmed("#a9b85a") + at(50, -68, prop.mouse, 1.2),
    nose: path("M0 0L10 17H-10Z", ORANGE),
  },
  raven: { skin: "#7d7aa8", body: NIGHT },
  toad: { skin: "#a3b556", skull: WIDE, muzzle: "#e6ebb0", extra: at(-82, -58, prop.heart) },
  gargoyle: { skin: "#b4b4bc", skull: ROCK, marks: line("M14-58l-6 10l8 6", INK, 2) },
  duchess: {
    skin: "#f0dfe6",
    body: "#8d4a7c",
    extra:
      scatter(
        [
          [-76, -56, 1.2],
          [80, -40],
        ],
        prop.fly,
      ) + at(72, -84, prop.web, 1.5),
  },
  panther: { skin: "#6f6794", muzzle: "#b3aad6", nose: blackNose },
  armour: {
    skin: STEEL,
    skull: SQUARE,
    body: "#8fa3bd",
    hat: rope("M0-82Q6-112 36-100", RED, 10) + dome("#8fa3bd"),
  },
};
