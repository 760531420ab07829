/** How each feature of a mouth is drawn, and the look of each built-in mouth. */
import * as prop from "./props.js";
import { GREEN, INK, PINK, RED, STEEL, WHITE } from "./colours.js";
import {
  at,
  byName,
  circle,
  fine,
  flat,
  line,
  lookUp,
  pair,
  path,
  rope,
  scatter,
} from "./shapes.js";

/**
 * @typedef {object} MouthLook
 * @property {number} [w] Half the mouth's width.
 * @property {number} [h] How far the mouth opens.
 * @property {string} [hair]
 * @property {string} [extra]
 */
/** @typedef {MouthLook & {w: number, outline: string, bottom: number, gap: boolean, has: Set<string>}} Mouth */

const TOP = 29;
const LIPSTICK = "#e0357f";
const GINGER = "#d9702e";
const GREY = "#d5d2de";
/** @type {(markup: string) => string} */
const comingOut = (markup) =>
  scatter(
    [
      [58, 42],
      [78, 28, 1.25, 12],
    ],
    markup,
  );
/** @type {(markup: string) => string} */
const eitherSide = (markup) => pair(at(62, 42, markup));
const dribble = scatter(
  [
    [-20, 62],
    [-22, 82, 0.7],
    [22, 66, 0.7],
  ],
  prop.drop,
);
const crumbs = scatter(
  [
    [-38, 60],
    [40, 56, 1, 40],
    [48, 70, 0.8],
    [-28, 72, 0.7, 30],
  ],
  prop.crumb,
);

/** @type {Record<string, MouthLook>} */
const LOOKS = {
  purring: { w: 20, extra: eitherSide(prop.waves) },
  giggling: { w: 28, h: 26, extra: eitherSide(prop.glint) },
  drooling: { w: 26, h: 18, extra: dribble },
  roaring: { w: 30, h: 30, hair: GINGER, extra: eitherSide(prop.shout) },
  whistling: { w: 5, hair: GREY, extra: comingOut(prop.note) },
  burping: { w: 15, h: 20, extra: comingOut(prop.puff("#b6e06b")) },
  yawning: { w: 17, h: 32, hair: GREY, extra: at(62, 36, prop.snore) },
  chomping: { w: 36, extra: crumbs },
  opera: { w: 13, h: 28, extra: comingOut(prop.note) + at(-64, 36, prop.note) },
  kissing: { w: 11, extra: comingOut(prop.heart) },
  mumbling: {
    w: 10,
    extra: scatter(
      [
        [62, 44],
        [72, 44],
        [82, 44],
      ],
      flat(circle(0, 0, 3, INK)),
    ),
  },
  sneezing: {
    w: 16,
    h: 20,
    hair: GINGER,
    extra: pair(
      scatter(
        [
          [52, 44, 0.7, -80],
          [70, 34, 0.6, -100],
          [68, 56, 0.6, -60],
        ],
        prop.drop,
      ),
    ),
  },
  howling: { w: 17, h: 28, extra: at(72, 30, prop.moon, 1.2) },
  raspberry: { w: 22, extra: pair(line("M20 58l10 5M16 68l7 8", INK, 2)) },
  toothpaste: {
    w: 28,
    extra: scatter(
      [
        [-30, 46],
        [32, 48],
        [26, 62, 0.7],
        [-38, 58, 0.6],
      ],
      prop.bubble,
    ),
  },

  beeping: { w: 28, extra: eitherSide(prop.waves) },
  vacuum: { w: 18, h: 28, extra: comingOut(prop.sock) },
  fizzing: { w: 24, h: 20, extra: eitherSide(prop.glint) + at(22, 68, prop.star, 0.6) },
  humming: { w: 16, hair: GINGER, extra: comingOut(prop.note) },
  gobbling: { w: 32, h: 26, extra: at(60, 46, prop.planet, 1.3) },
  countdown: {
    w: 18,
    h: 20,
    hair: GREY,
    extra: line("M56 30q12-4 4 6q10 8-4 8M72 38q12-6 0 12h9M90 44v14", RED),
  },
  bubbling: { w: 10, h: 16, extra: comingOut(prop.bubble) },
  grumbling: { w: 14, hair: GREY, extra: at(66, 40, prop.puff("#8fa3bd"), 1.2) },
  yodelling: { w: 18, h: 26, hair: "#ffdd57", extra: eitherSide(prop.note) },
  garlic: { w: 20, h: 16, extra: comingOut(prop.stink) },
  diamond: { w: 28, extra: at(26, 34, prop.glint, 1.2) },
  elastic: { w: 26, extra: at(66, 60, prop.moon) },
  snoring: { w: 11, h: 18, hair: GINGER, extra: comingOut(prop.snore) },
  zipper: { w: 32, extra: rope("M35 36l7 14", STEEL, 3) },
  whispering: { w: 7, extra: at(56, 42, prop.waves, 0.7) },

  gargling: { w: 18, h: 22, extra: eitherSide(prop.bubble) },
  snapping: { w: 34, extra: at(64, 42, prop.minnow, 1.2) },
  singing: { w: 22, h: 24, extra: comingOut(prop.note) },
  pouting: { w: 14, extra: at(52, 42, prop.bubble, 0.7) },
  barnacle: {
    w: 12,
    hair: GREY,
    extra: scatter(
      [
        [-24, 62, 0.8, -20],
        [20, 68, 0.7, 20],
      ],
      prop.shell,
    ),
  },
  foghorn: { w: 15, h: 26, hair: GINGER, extra: eitherSide(prop.shout) },
  squirting: {
    w: 14,
    h: 16,
    extra: scatter(
      [
        [30, 44, 0.7, -90],
        [52, 40, 0.9, -90],
        [76, 46, 1, -60],
      ],
      prop.drop,
    ),
  },
  sardine: { w: 22, h: 18, extra: at(62, 48, prop.minnow) + at(78, 26, prop.stink) },
  chattering: { w: 22, hair: GREY, extra: eitherSide(prop.waves) },
  swallowing: { w: 36, h: 30 },
  laughing: { w: 28, h: 24, hair: GINGER },
  sponge: { w: 26, extra: dribble },
  slurping: { w: 30, extra: dribble },
  noodle: { w: 20, hair: "#58b58f", extra: pair(rope("M26 62q10 8 2 16t6 14", "#58b58f", 3)) },
  polite: { w: 14, hair: "#2f2a3d" },

  cackling: { w: 30, h: 22, extra: eitherSide(prop.shout) },
  moaning: { w: 12, h: 26, hair: GREY, extra: eitherSide(prop.waves) },
  hissing: { w: 22, extra: comingOut(prop.puff(WHITE)) },
  gummy: { w: 26 },
  screaming: { w: 20, h: 30, extra: eitherSide(prop.shout) },
  mouldy: {
    w: 12,
    hair: "#8a9a5c",
    extra: scatter(
      [
        [-26, 60, 0.9, -20],
        [22, 66, 0.8, 20],
      ],
      prop.toadstool,
    ),
  },
  nibbling: { w: 16, extra: crumbs },
  growling: { w: 28, h: 20, hair: "#2f2a3d", extra: eitherSide(prop.waves) },
  hiccup: { w: 8, h: 14, hair: GINGER, extra: comingOut(prop.bubble) },
  cabbage: { w: 18, h: 18, extra: at(60, 52, prop.leaf, 1.2) + at(76, 30, prop.stink) },
  stitched: { w: 32, extra: line("M-20 33l-3 11M-7 37l-1 11M7 37l1 11M20 33l3 11", INK, 2) },
  charming: { w: 24, hair: "#2f2a3d", extra: at(28, 40, prop.glint, 0.8) },
  muttering: { w: 12, hair: GREY, extra: comingOut(prop.spiral) },
  slobbering: { w: 30, h: 22, extra: dribble },
  poison: { w: 20, extra: comingOut(prop.puff(GREEN)) },
};

/** @type {(w: number, h: number, smile: boolean) => string} */
const outline = (w, h, smile) => {
  if (!h)
    return smile
      ? `M${-w} ${TOP + 3}Q0 ${TOP + 22} ${w} ${TOP + 3}`
      : `M${-w} ${TOP + 10}Q0 ${TOP + 6} ${w} ${TOP + 10}`;
  if (smile)
    return `M${-w} ${TOP - 2}Q0 ${TOP + 4} ${w} ${TOP - 2}C${w} ${TOP + h * 1.33} ${-w} ${TOP + h * 1.33} ${-w} ${TOP - 2}Z`;
  const r = Math.min(w, h / 2);
  return `M${r - w} ${TOP}H${w - r}A${r} ${h / 2} 0 0 1 ${w - r} ${TOP + h}H${r - w}A${r} ${h / 2} 0 0 1 ${r - w} ${TOP}Z`;
};

/** @type {import("./faces.js").Painting<Mouth>} */
export const MOUTH = {
  look(name, has) {
    const own = lookUp(LOOKS, name) ?? {
      w: byName([16, 22, 28], name),
      hair: byName([GINGER, GREY, "#6b4226"], name),
    };
    const w = own.w ?? 22;
    // A shut mouth with teeth is parted a little, to show them clenched.
    const h = has.has("mouth_open") ? (own.h ?? 22) : has.has("teeth") ? 16 : 0;
    return {
      hair: "#6b4226",
      ...own,
      w,
      has,
      gap: h > 0,
      bottom: TOP + (h || 11),
      outline: outline(w, h, has.has("smile")),
    };
  },
  base: (mouth) => ({ lipLine: path(mouth.outline), front: mouth.extra }),
  features: {
    mouth_open: (mouth) => ({ throat: flat(path(mouth.outline, "#5e1633")) }),
    smile: ({ w, gap, bottom, has }) => ({
      lipLine:
        pair(line(`M${w - 3} ${TOP - (gap ? 7 : 2)}q6 1 8 7`)) +
        (has.has("moustache")
          ? line(`M${-w * 0.7} ${bottom + 1}Q0 ${bottom + 14} ${w * 0.7} ${bottom + 1}`)
          : ""),
    }),
    teeth: ({ w, outline: shape, has, bottom }) => {
      if (!has.has("mouth_open"))
        return {
          teeth:
            flat(path(shape, WHITE)) +
            line(`M0 ${TOP + 2}V${bottom - 1}`, INK, 2) +
            pair(line(`M${w * 0.4} ${TOP + 1}V${bottom - 2}`, INK, 2)),
        };
      const reach = Math.min(w * 0.62, 18);
      return { teeth: fine(pair(path(`M0 ${TOP + 1}H${reach}v5q0 3-3 3H0Z`, WHITE))) };
    },
    fangs: ({ w, has }) => ({
      fangs: fine(
        pair(path(`M${w * 0.62 - 5} ${TOP + 1}h10l-5 ${has.has("mouth_open") ? 16 : 23}Z`, WHITE)),
      ),
    }),
    tongue: ({ bottom }) => ({
      tongue: at(
        0,
        bottom - 4,
        path("M-10 0Q0-4 10 0V10C10 24-10 24-10 10Z", PINK) + line("M0 1V11", "#c2255c", 2),
      ),
    }),
    lipstick: (mouth) => ({
      lips: mouth.gap
        ? rope(mouth.outline, LIPSTICK, 7)
        : at(
            0,
            TOP + 11,
            path(
              `M${-mouth.w - 6} -2Q-8-17 0-9Q8-17 ${mouth.w + 6} -2Q0 25 ${-mouth.w - 6} -2Z`,
              LIPSTICK,
            ),
          ),
    }),
    monster_mouth: ({ w, outline: shape }) => ({
      lips:
        rope(shape, "#7cc93c", 9) +
        fine(pair(path(`M${w + 2} ${TOP + 2}l13-3l-6 8l8 6l-14 2Z`, "#7cc93c"))),
    }),
    beard: ({ hair }) => ({
      beard:
        path(
          "M-52 18Q-36 30-24 24H24Q36 30 52 18Q58 48 40 62Q38 76 22 74Q12 88 0 80Q-12 88-22 74Q-38 76-40 62Q-58 48-52 18Z",
          hair,
        ) + flat(path("M-24 27H24Q32 50 0 52Q-32 50-24 27Z", "#ffc9b0")),
    }),
    moustache: ({ hair }) => ({
      moustache: pair(path("M0 21Q12 13 24 21Q36 27 42 15Q46 36 24 34Q8 34 0 27Z", hair)),
    }),
    facial_hair: () => ({
      moustache: flat(
        pair(
          scatter(
            [
              [46, 34],
              [41, 41],
              [48, 41],
            ],
            circle(0, 0, 1.4, INK),
          ),
        ),
      ),
    }),
  },
};
