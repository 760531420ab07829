/** Pictures for the buttons that aren't a flavour, a face or a player. */
import * as prop from "./props.js";
import { BLUE, GOLD, GREEN, INK, ORANGE, PINK, PURPLE, RED, STEEL, WHITE } from "./colours.js";
import {
  at,
  box,
  circle,
  fine,
  flat,
  flipped,
  line,
  lookUp,
  oval,
  pair,
  path,
  picture,
  rope,
  scatter,
  spiky,
} from "./shapes.js";

const sunnyFace = flat(pair(circle(9, -4, 3.5, INK))) + line("M-9 7Q0 16 9 7");
const queryMark =
  line("M-10-14Q-9-27 2-26Q15-23 9-11Q0-6 0 2", INK, 6) + flat(circle(0, 13, 4, INK));
/** @type {(colour: string) => string} */
const speech = (colour) =>
  path(
    "M-26-36H26Q42-36 42-20V8Q42 24 26 24H-4L-26 42L-22 24Q-42 24-42 8V-20Q-42-36-26-36Z",
    colour,
  );
/** @type {(colour: string) => string} */
const loop = (colour) =>
  rope("M24 16A28 28 0 1 1 18-22", colour, 9) + path("M36-40L38-6L6-12Z", colour);
const bulb =
  path("M-12 20C-12 8-26 4-26-14C-26-48 26-48 26-14C26 4 12 8 12 20Z", GOLD) +
  box(-12, 20, 24, 18, 5, STEEL) +
  at(0, -14, sunnyFace);
const arrow = path("M-38-14H2V-34L42 0L2 34V14H-38Z", GREEN);
const cross = circle(0, 0, 41, RED) + line("M-15-15L15 15M15-15L-15 15", WHITE, 11);

/**
 * Each icon's markup, by an intent's name or by a name that only the page uses.
 * @type {Record<string, string>}
 */
const ICONS = {
  yes: circle(0, 0, 41, "#35a853") + line("M-19 1L-6 15L20-15", WHITE, 11),
  no: cross,
  cancel: flipped(arrow),
  next: arrow,
  ready: arrow,
  back: flipped(arrow),
  skip: path("M-38-28L0 0L-38 28ZM2-28L40 0L2 28Z", BLUE),
  new_game:
    box(-28, -6, 56, 44, 3, GOLD) + path("M-42-2L0-40L42-2Z", RED) + box(-9, 12, 18, 26, 3, BLUE),
  boxed:
    box(-36, -4, 72, 40, 4, ORANGE) +
    at(-12, -18, box(-14, -20, 28, 38, 4, WHITE) + at(0, -2, prop.heart, 0.8), 1, -14) +
    at(14, -18, box(-14, -20, 28, 38, 4, WHITE) + at(0, -2, prop.star, 0.8), 1, 14) +
    box(-38, 4, 76, 34, 4, ORANGE),
  unboxed:
    box(-36, -4, 72, 42, 4, ORANGE) +
    box(-41, -18, 82, 18, 4, ORANGE) +
    at(0, -34, arrow, 0.32, 90) +
    at(0, 18, prop.snore, 1.2),
  mirror:
    rope("M0 18V43", PURPLE, 8) +
    oval(0, -12, 35, 34, PURPLE) +
    oval(0, -12, 28, 27, "#dcf4ff") +
    at(0, -6, queryMark, 0.85),
  keep: box(-38, 14, 76, 24, 6, STEEL) + at(0, -14, arrow, 0.65, 90),
  bring_back: box(-38, 14, 76, 24, 6, STEEL) + at(0, -14, arrow, 0.65, -90),
  hooray:
    path(spiky(12, 47, 13), PINK) +
    circle(0, 0, 29, GOLD) +
    flat(pair(circle(10, -8, 3.5, INK))) +
    oval(0, 10, 9, 10, "#5e1633"),
  clock: circle(0, 0, 41, BLUE) + circle(0, 0, 32, WHITE) + line("M0-22V0L16 10", INK, 6),
  more: scatter(
    [
      [-28, 0],
      [0, 0],
      [28, 0],
    ],
    circle(0, 0, 11, BLUE),
  ),
  surprise:
    box(-32, -8, 64, 46, 4, PURPLE) +
    box(-38, -20, 76, 16, 4, PURPLE) +
    box(-7, -20, 14, 58, 0, GOLD) +
    pair(path("M0-20Q10-48 26-36Q28-22 0-20Z", GOLD)),
  challenge: bulb,
  hint: bulb,
  begin_final:
    rope("M16 16L38 38", ORANGE, 9) + circle(-8, -8, 32, "#dcf4ff") + at(-8, -8, sunnyFace, 1.2),
  disagree: at(-16, -12, speech(GREEN), 0.65) + at(16, 16, flipped(speech(RED)), 0.65),
  resume: path(spiky(12, 47, 13), ORANGE) + circle(0, 0, 27, GOLD) + sunnyFace,
  asleep:
    at(-6, 6, prop.moon, 3) +
    scatter(
      [
        [20, -14],
        [34, -32, 1.3],
      ],
      prop.snore,
    ),
  repeat: loop(BLUE),
  undo: flipped(loop(ORANGE)),
  pause: pair(box(6, -32, 22, 64, 7, PURPLE)),
  rules: pair(
    path("M0-22Q20-36 42-28V28Q20 20 0 34Z", WHITE) +
      line("M10-12Q22-18 33-16M10 2Q22-4 33-2", BLUE),
  ),
  seat:
    pair(rope("M20 12V38", ORANGE, 3)) +
    box(-22, -40, 44, 42, 10, PINK) +
    box(-30, 2, 60, 14, 6, PINK) +
    at(0, -19, prop.heart),
  setup: path(spiky(8, 43, 13), STEEL) + circle(0, 0, 14, WHITE),
  lock:
    rope("M-16-6V-20C-16-42 16-42 16-20V-6", STEEL, 5) +
    box(-30, -8, 60, 48, 9, GOLD) +
    line("M0 10V22", INK, 7),
  hear: path("M-38-12H-22L0-32V32L-22 12H-38Z", PURPLE) + at(24, 0, prop.waves, 2),
  add: circle(0, 0, 41, BLUE) + line("M-19 0H19M0-19V19", WHITE, 11),
  little: at(0, 8, path(spiky(5, 28, 12), GOLD)),
  full: scatter(
    [
      [-23, 20],
      [23, 20],
      [0, -20],
    ],
    path(spiky(5, 26, 11), GOLD),
  ),
  star: path(spiky(5, 46, 20), GOLD),
  winner:
    pair(rope("M22-26Q48-28 34-6Q28 2 18 2", GOLD, 2)) +
    box(-6, 8, 12, 22, 0, GOLD) +
    path("M-26-38H26Q28 14 0 14Q-28 14-26-38Z", GOLD) +
    box(-22, 28, 44, 13, 4, ORANGE) +
    at(0, -16, sunnyFace),
  director:
    box(-36, -8, 72, 44, 4, "#4a3f68") +
    at(
      -36,
      -10,
      box(0, -14, 72, 14, 2, WHITE) + line("M14-12l-6 10M34-12l-6 10M54-12l-6 10", INK, 5),
      1,
      -16,
    ) +
    at(0, 14, prop.star, 1.2),
  building:
    at(-8, 4, prop.spanner, 2.6) +
    scatter(
      [
        [28, 24],
        [-30, -28, 0.8],
      ],
      prop.star,
    ),
  host:
    box(-34, -40, 68, 80, 24, "#ff7aa2") +
    fine(pair(circle(13, -14, 9, WHITE))) +
    flat(pair(circle(12, -13, 4, INK))) +
    path("M-16 6H16C16 30-16 30-16 6Z", "#5e1633") +
    flat(oval(0, 19, 8, 4, PINK)),
};

/** @type {(name: string) => SVGSVGElement} */
export const drawIcon = (name) => picture(lookUp(ICONS, name) ?? speech(WHITE) + queryMark);

const PIPS = [
  [[0, 0]],
  [
    [-1, -1],
    [1, 1],
  ],
  [
    [-1, -1],
    [0, 0],
    [1, 1],
  ],
  [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ],
  [
    [-1, -1],
    [1, -1],
    [0, 0],
    [-1, 1],
    [1, 1],
  ],
];

/**
 * Draws a number as the side of a die.
 * @type {(count: number) => SVGSVGElement}
 */
export const drawCount = (count) =>
  picture(
    box(-40, -40, 80, 80, 16, WHITE) +
      (PIPS[count - 1] ?? []).map(([x, y]) => fine(circle(20 * x, 20 * y, 9, RED))).join(""),
  );
