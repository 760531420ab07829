/** The five scoops, which differ in outline and pattern as well as colour, and the cones. */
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
import {
  at,
  box,
  circle,
  fine,
  flat,
  line,
  lookUp,
  oval,
  pair,
  path,
  picture,
  rope,
  scatter,
} from "./shapes.js";

/** @typedef {import("../types.js").Figure} Figure */

/** @type {Record<string, string>} */
const PAINTS = {
  purple: "#b583f0",
  green: "#78d461",
  orange: ORANGE,
  blue: "#62bdf8",
  yellow: "#ffdf4d",
  red: "#f5655b",
  pink: PINK,
  white: WHITE,
  black: "#77708c",
  brown: "#bd8557",
  grey: STEEL,
  gray: STEEL,
  gold: GOLD,
  silver: STEEL,
};
const SHADE = "#33234a45";
const SCOOPS = [
  {
    outline:
      "M-36 26Q-48 14-37 4C-40-38 40-38 37 4Q48 14 36 26Q28 36 18 29Q9 38 0 30Q-9 38-18 29Q-28 36-36 26Z",
    pattern: flat(
      scatter(
        [
          [-27, 0],
          [27, 2],
          [-16, -17],
          [17, -16],
          [0, -21],
          [-28, 18],
          [28, 19],
        ],
        circle(0, 0, 3.2, SHADE),
      ),
    ),
  },
  {
    outline:
      "M-38 12C-42-38 42-38 38 12V30Q33 40 28 30Q24 22 19 30V38Q13 47 8 38Q6 26-4 30Q-14 24-17 34Q-23 44-28 33Q-40 28-38 12Z",
    pattern: line("M-30-6Q-22-14-15-13T0-17T15-13T30-6M-32 18q4-5 8 0M24 18q4-5 8 0", SHADE),
  },
  {
    outline:
      "M-42 30L-34 16L-44 4L-31-5L-33-21L-16-19L-8-31L3-22L17-30L22-16L37-15L33 0L44 10L34 18L40 31L18 28L0 35L-20 28Z",
    pattern: line("M-26-10l5-4l4 4M16-11l5-4l4 4M-32 22l5-4l4 4M22 22l5-4l4 4", SHADE),
  },
  {
    outline:
      "M-30 30A17 17 0 0 1-34-2A18 18 0 0 1-13-23A17 17 0 0 1 15-22A18 18 0 0 1 35-2A17 17 0 0 1 30 30Q0 38-30 30Z",
    pattern: scatter(
      [
        [-31, 14],
        [31, 13],
        [-20, -10, 0.7],
        [22, -9, 0.8],
        [2, -19, 0.7],
      ],
      line("M0-5a5 5 0 1 0 .1 0", "#ffffffd0", 2.5),
    ),
  },
  {
    outline: "M-40 31V-6L22-28Q38-22 40-6V31Z",
    pattern:
      line("M-40-6H40", INK, 2) +
      flat(
        scatter(
          [
            [-30, 20],
            [30, 6, 0.8],
            [29, 23, 0.7],
            [14, -15, 0.8],
            [-31, 3, 0.6],
          ],
          oval(0, 0, 6, 5, SHADE),
        ),
      ),
  },
];
const MOUTHS = [
  line("M-7 17Q0 24 7 17"),
  line("M-7 18q3-3 7 0t7 0"),
  fine(box(-8, 15, 16, 7, 2, WHITE)),
  oval(0, 20, 4, 5, "#5e1633"),
  line("M-6 20Q0 14 6 20"),
];

/**
 * What is drawn on top of a scoop, by flavour. Any other flavour gets a cherry.
 * @type {Record<string, string>}
 */
const TOPPINGS = {
  "toe jam": scatter(
    [
      [-22, 0, 1.5, -22],
      [-4, -5, 1.15, -3],
      [10, -3, 1, 12],
      [22, 2, 0.9, 26],
      [31, 10, 0.8, 42],
    ],
    `<g stroke-width="1.6">${oval(0, 0, 6, 10, "#ffcdb2")}</g>${flat(box(-3, -7, 6, 6, 2.5, PINK))}`,
  ),
  "snail slime":
    fine(
      path("M-18 9H16Q22 6 20-6Q12-10 11 2Z", "#ffe3a8") +
        path("M15-7L13-14M19-7L22-14") +
        circle(-3, -3, 12, "#e89a5b"),
    ) + at(-3, -3, prop.spiral),
  "crunchy earwax": fine(
    path("M-8-4C-10-20 14-20 12-4Q11 2 6 5Q4 14-5 10", "#ffcdb2") +
      path("M-2-4C-2-13 8-12 5-3L0 1"),
  ),
  "whale burp":
    fine(path("M-5 9Q-2 0-6-3Q-20-3-20-15Q-8-16 0-8Q8-16 20-15Q20-3 6-3Q2 0 5 9Z", "#3c78c8")) +
    at(29, -2, prop.bubble, 0.7),
  "stinky cheese":
    at(-16, 0, prop.stink) +
    scatter(
      [
        [8, -8],
        [32, -6, 0.8],
      ],
      prop.fly,
    ),
  "alien dribble": scatter(
    [
      [-14, -2, 1, -20],
      [0, -6],
      [14, -2, 1, 20],
    ],
    line("M0 0V12") + fine(circle(0, -2, 6, WHITE)) + flat(circle(0, -2, 2.5, INK)),
  ),
  "moon mud": at(0, -3, prop.moon, 1.2),
  "rusty rocket": at(
    0,
    -2,
    fine(
      pair(path("M5 2L12 12H4Z", RED)) +
        path("M0-16Q10-6 6 11H-6Q-10-6 0-16Z", STEEL) +
        circle(0, -3, 3, BLUE),
    ),
    1,
    20,
  ),
  "comet sneeze": line("M-26 4L-6-3M-24-6L-8-8", ORANGE) + at(5, -5, prop.star, 1.1),
  "astronaut socks": at(0, -3, prop.sock, 1.15, -10),
  "squid ink": pair(rope("M8 8Q8-12 20-8", PINK, 3)) + rope("M0 8V-12", PINK, 3),
  "soggy seaweed": scatter(
    [
      [-10, 0],
      [0, -3],
      [10, 0],
    ],
    rope("M0 10q-6-6 0-11t0-10", "#2e9e4f", 1),
  ),
  "crab toenails": at(0, -1, prop.crab, 1.3),
  "shark spit": fine(path("M-14 8Q-8-14 12-16Q6-4 14 8Z", "#8fa3bd")),
  "sandy custard": fine(
    path("M-12 10V-8h5v4h4v-4h6v4h4v-4h5V10Z", "#e8c98d") + path("M0-8V-18L9-14L0-11", RED),
  ),
  "bat breath": at(0, -3, prop.bat, 1.4),
  "goblin bogey":
    fine(path("M-6-14C-22 4-12 10 0 10C12 10 22 4 6-14", GREEN)) +
    flat(pair(circle(5, 4, 2.5, INK))),
  "rotten pumpkin": rope("M0 8Q0-6 8-9", BROWN, 3) + at(-14, -2, prop.fly),
  "cobweb crunch": at(0, -3, prop.web, 1.2),
  "monster toothpaste":
    rope("M-22 6H20", PURPLE, 1) +
    fine(box(2, -4, 18, 8, 1, WHITE)) +
    rope("M3-8q4-5 8 0t8-2", GREEN, 1),
};
const CHERRY = line("M0-4Q2-14 9-15", INK, 2) + fine(circle(0, 2, 7, RED));
const EYES = pair(fine(circle(10, 4, 7, WHITE)) + flat(circle(9, 5, 3.2, INK)));
const WAFER =
  path("M-34 0H34L3 74Q0 79-3 74Z", "#eab676") +
  line("M-22 2L13 46M0 2L21 28M22 2L-13 46M0 2L-21 28M-27 14L6 62M27 14L-6 62", "#b9803f", 2);

/** @type {(figures: Figure[], number: number) => string} */
export const paintOf = (figures, number) =>
  lookUp(PAINTS, figures[number].colour.toLowerCase()) ?? Object.values(PAINTS)[number];

/** @type {(figures: Figure[], number: number) => string} */
const scoop = (figures, number) =>
  path(SCOOPS[number].outline, paintOf(figures, number)) +
  SCOOPS[number].pattern +
  EYES +
  MOUTHS[number];

/** @type {(figures: Figure[], number: number) => string} */
const topped = (figures, number) =>
  at(0, -32, lookUp(TOPPINGS, figures[number].flavour) ?? CHERRY) + scoop(figures, number);

/** @type {(figures: Figure[], number: number) => SVGSVGElement} */
export const drawFlavour = (figures, number) => picture(topped(figures, number), "-51 -54 102 102");

/**
 * The x and y of a scoop on the cone. Scoops are heaped, not stacked, so that nine stay big.
 * @type {(place: number, goal: number) => number[]}
 */
const spot = (place, goal) => {
  const heap =
    goal > 5
      ? [
          [-25, -12],
          [25, -12],
          [-48, -50],
          [0, -52],
          [48, -50],
          [-27, -92],
          [27, -92],
          [0, -130],
          [0, -168],
        ]
      : [
          [-25, -12],
          [25, -12],
          [-25, -54],
          [25, -54],
          [0, -94],
        ];
  return heap[place];
};

/**
 * Draws a cone, with a dotted outline for each scoop still needed. Scoops from index `landed` on
 * are animated. A null scoop is drawn plain: with the real box, the host knows only the count.
 * @type {(figures: Figure[], scoops: (number | null)[], goal: number, landed: number) => SVGSVGElement}
 */
export const drawCone = (figures, scoops, goal, landed) => {
  const places = Array.from({ length: goal }, (_, place) => spot(place, goal));
  const waiting = places
    .slice(scoops.length)
    .map(
      ([x, y]) => `<g stroke-dasharray="2 7" opacity=".45">${circle(x, y, 19, "#ffffff80")}</g>`,
    );
  const served = scoops.slice(0, goal).map((number, place) => {
    const markup =
      number === null
        ? path(SCOOPS[0].outline, "#ffd3e0") + EYES + MOUTHS[0]
        : scoop(figures, number);
    return `<g class="${place < landed ? "" : "landing"}">${at(places[place][0], places[place][1], markup, 0.72)}</g>`;
  });
  const top = places[goal - 1][1] - 30;
  return picture(
    at(0, 2, WAFER, 1.15) + waiting.join("") + served.join(""),
    `-88 ${top} 176 ${98 - top}`,
  );
};

const CARD = box(-62, -80, 124, 160, 16, WHITE);

/**
 * Draws a card's back. `back` is empty if nobody has read out a real card, and a cone is shown.
 * @type {(figures: Figure[], back: number[]) => SVGSVGElement}
 */
export const drawBack = (figures, back) =>
  picture(
    box(-62, -80, 124, 160, 16, "#ebdfff") +
      (back.length ? "" : at(0, -20, WAFER, 0.9)) +
      back
        .map((number, n) => at([0, -28, 28][n], [-34, 34, 34][n], scoop(figures, number), 0.72))
        .join(""),
    "-84 -84 168 168",
  );

/** @type {(figures: Figure[], front: number) => SVGSVGElement} */
export const drawFront = (figures, front) =>
  picture(CARD + at(0, 12, topped(figures, front), 1.3), "-84 -84 168 168");

/** @type {(figures: Figure[]) => SVGSVGElement} */
export const drawSundae = (figures) =>
  picture(
    at(0, 16, WAFER, 0.95) +
      at(-24, 2, scoop(figures, 1), 0.75) +
      at(24, 2, scoop(figures, 3), 0.75) +
      at(0, -36, topped(figures, 0), 0.8),
    "-88 -82 176 176",
  );
