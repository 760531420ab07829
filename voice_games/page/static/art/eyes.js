/** How each feature of the eyes is drawn, and the look of each built-in pair. */
import * as prop from "./props.js";
import { BLUE, GOLD, INK, ORANGE, PINK, PURPLE, RED, STEEL, WHITE } from "./colours.js";
import {
  at,
  box,
  byName,
  circle,
  fine,
  flat,
  flipped,
  line,
  lookUp,
  pair,
  path,
  rope,
  scatter,
} from "./shapes.js";

/**
 * @typedef {object} EyeLook
 * @property {number} [lid] How far the eyes are shut, from 0 to 1.
 * @property {number} [frown] The angle of the frown, in degrees. Less than 0 looks worried.
 * @property {number[]} [gaze] Left x and y, then right x and y, from -1 to 1.
 * @property {string} [pupil]
 * @property {"round" | "square" | "pointy" | "goggles"} [frames]
 * @property {string} [rims]
 * @property {boolean} [tinted]
 * @property {boolean} [wink]
 * @property {boolean} [empty]
 * @property {string} [extra]
 */
/** @typedef {EyeLook & {r: number, x: number}} Eyes */

const Y = -14;
const [SMALL, BIG] = [12, 19];
const CROSSED = [1, 0.3, -1, 0.3];
const WONKY = [-0.8, -0.8, 0.8, 0.8];
const SIDEWAYS = [1, 0.3, 1, 0.3];
const UP = [0.4, -1, 0.4, -1];
/** @type {(markup: string, scale?: number) => string} */
const beside = (markup, scale = 1) => pair(at(62, -34, markup, scale));
const tears = pair(
  scatter(
    [
      [36, 10, 0.8],
      [46, 26, 0.6],
    ],
    prop.drop,
  ),
);
const dozing = scatter(
  [
    [62, -36],
    [78, -52, 1.3],
  ],
  prop.snore,
);

/** @type {Record<string, EyeLook>} */
const LOOKS = {
  cuddly: { extra: beside(prop.heart, 0.8) },
  sleepy: { lid: 0.55, gaze: [0, 0.8, 0, 0.8], extra: dozing },
  winking: { wink: true, frown: -8 },
  enormous: { gaze: WONKY, extra: beside(prop.waves) },
  grumpy: { lid: 0.3, frown: 22 },
  dizzy: { pupil: prop.spiral, rims: ORANGE, gaze: WONKY },
  sparkling: { pupil: at(0, 0, prop.glint, 0.8), extra: beside(prop.glint) },
  nervous: { frown: -20, frames: "square", gaze: [-1, 0, -1, 0], extra: at(58, -34, prop.drop) },
  laser: {
    lid: 0.2,
    frown: 14,
    extra: pair(line("M25-12L96 22", RED, 5) + line("M25-12L96 22", WHITE, 1.5)),
  },
  genius: {
    rims: INK,
    frown: -6,
    gaze: UP,
    extra: at(68, -48, fine(circle(0, 0, 9, GOLD) + box(-4, 8, 8, 6, 1, STEEL))),
  },
  famous: { tinted: true, rims: PINK, frames: "square", extra: at(52, -34, prop.star, 0.8) },
  tearful: { frown: -22, extra: tears },
  suspicious: { lid: 0.48, gaze: SIDEWAYS },
  bossy: { frames: "pointy", rims: RED, frown: 16, lid: 0.25 },
  electric: { frames: "goggles", rims: GOLD, extra: beside(prop.bolt, 1.2) },

  telescope: { frames: "goggles", rims: "#c98a4b", gaze: UP },
  twinkling: { pupil: at(0, 0, prop.star, 0.7) },
  floating: { gaze: [-0.5, -1, 0.8, -0.7], extra: beside(prop.bubble, 0.8) },
  frozen: {
    frown: -12,
    extra: pair(
      scatter(
        [
          [18, 6, 0.6],
          [30, 7, 0.8],
        ],
        prop.icicle,
      ),
    ),
  },
  radar: { rims: "#2e9e4f", pupil: line("M-8 0H8M0-8V8", INK, 2), extra: beside(prop.waves) },
  volcano: { frown: 20, extra: pair(at(50, -52, prop.puff(STEEL))) },
  dusty: { lid: 0.4, extra: at(48, -30, prop.web) },
  magnetic: {
    frames: "goggles",
    rims: RED,
    gaze: CROSSED,
    extra: pair(at(52, -28, prop.spoon, 1, 30)),
  },
  curious: { frown: -8, gaze: SIDEWAYS },
  homesick: { lid: 0.15, frown: -20, extra: tears },
  supersonic: {
    frames: "goggles",
    rims: BLUE,
    lid: 0.35,
    extra: pair(line("M64-22h24M66-12h32M64-2h20", INK, 2)),
  },
  evil: { lid: 0.4, frown: 26 },
  midnight: { tinted: true, rims: PURPLE, extra: beside(prop.planet) },
  triple: {
    extra: at(
      0,
      -42,
      circle(0, 0, 11, WHITE) + flat(circle(0, 1, 6.5, "#2f8fe8") + circle(0, 1, 3, INK)),
    ),
  },
  dreamy: { lid: 0.35, gaze: UP, rims: PINK, extra: at(68, -46, prop.puff(WHITE), 1.3) },

  salty: {
    lid: 0.35,
    frown: 10,
    extra: pair(
      scatter(
        [
          [38, 0, 0.6],
          [28, 4, 0.5],
        ],
        prop.crumb,
      ),
    ),
  },
  pearly: { lid: 0.15, extra: beside(prop.shell, 0.8) },
  lantern: { extra: line("M0-34Q6-74 30-60") + fine(circle(32, -54, 7, GOLD)) },
  snorkel: { frames: "goggles", rims: ORANGE, gaze: CROSSED, extra: at(34, -2, prop.minnow, 0.6) },
  seasick: { lid: 0.3, frown: -18, gaze: [0, 1, 0, -0.4], extra: at(64, -36, prop.spiral) },
  stormy: { frown: 24, extra: at(64, -34, prop.bolt) + at(64, -50, prop.puff("#8fa3bd"), 1.3) },
  periscope: {
    frames: "square",
    rims: GOLD,
    gaze: SIDEWAYS,
    extra: rope("M46-20H58V-62H68", GOLD, 4),
  },
  fluttering: { lid: 0.3, gaze: UP, extra: beside(prop.waves, 0.8) },
  bulging: { frown: -14, gaze: [-1, 0, 1, 0] },
  holiday: { tinted: true, rims: GOLD, extra: pair(at(46, -34, prop.leaf)) },
  leaky: { frames: "goggles", rims: "#3fc7b4", gaze: UP, extra: tears },
  treasure: { pupil: at(0, 0, prop.glint, 0.7), extra: beside(prop.coin) },
  foggy: { rims: STEEL, frown: -6, extra: pair(at(46, -2, prop.puff(WHITE), 0.9)) },
  gentle: { lid: 0.25, frown: -10 },
  fierce: { frames: "pointy", rims: INK, frown: 26, lid: 0.25 },

  flickering: { pupil: at(0, 0, prop.flame, 0.55) },
  hypnotic: { pupil: prop.spiral, extra: beside(prop.waves) },
  terrified: { frown: -28, pupil: flat(circle(0, 0, 2, INK)), extra: beside(prop.drop, 0.8) },
  gloomy: {
    lid: 0.45,
    frown: -20,
    extra: at(66, -32, prop.drop, 0.7) + at(66, -50, prop.puff("#8fa3bd"), 1.3),
  },
  rolling: { gaze: WONKY },
  cracked: { frames: "square", rims: INK, extra: line("M14-27l8 8l-4 5l12 4l6 9", INK, 1.5) },
  moonlight: { lid: 0.25, extra: at(66, -40, prop.moon) },
  sneaky: { lid: 0.4, frown: 12, gaze: [-1, 0.3, -1, 0.3] },
  caterpillar: { gaze: UP, frown: -10, extra: at(56, -44, prop.leaf) },
  invisible: { rims: PURPLE, empty: true },
  velvet: { frames: "pointy", rims: "#b0254a", lid: 0.35 },
  lightning: { frames: "goggles", rims: STEEL, frown: 14, extra: beside(prop.bolt, 1.2) },
  pickled: { rims: "#8a9a3c", gaze: CROSSED, extra: beside(prop.stink, 0.8) },
  drowsy: { lid: 0.55, frown: -8, gaze: [0, 0.8, 0, 0.8], extra: dozing },
  library: { frames: "square", rims: "#8a5230", lid: 0.3, frown: 12 },
};

/**
 * Draws the markup at one eye, and mirrored at the other. A winking eye gets `winking` instead.
 * @type {(eyes: Eyes, markup: string, winking?: string) => string}
 */
const both = ({ x, wink }, markup, winking = markup) =>
  at(x, Y, wink ? winking : markup) + flipped(at(x, Y, markup));

/** @type {(eyes: Eyes, r: number) => string} */
const whites = (eyes, r) => both(eyes, circle(0, 0, r, WHITE), line("M-11 2Q0-9 11 2", INK, 4));

/** @type {(eyes: Eyes, markup: string) => string} */
const looking = ({ x, r, wink, gaze = [0.2, 0.1, -0.2, 0.1] }, markup) =>
  at(-x + gaze[0] * r * 0.3, Y + gaze[1] * r * 0.3, markup) +
  (wink ? "" : at(x + gaze[2] * r * 0.3, Y + gaze[3] * r * 0.3, markup));

/** @type {(colour: string) => import("./faces.js").Painter<Eyes>} */
const iris = (colour) => (eyes) => ({
  iris: looking(eyes, flat(circle(0, 0, eyes.r * 0.66, colour))),
});

/** @type {(eyes: Eyes) => string} */
const lid = ({ r, lid: shut = 0, frown = 0 }) => {
  const y = r * (2 * shut - 1);
  const x = Math.sqrt(r * r - y * y);
  return shut
    ? at(
        0,
        0,
        path(`M${-x} ${y}A${r} ${r} 0 ${y > 0 ? 1 : 0} 1 ${x} ${y}Z`, "#d9b8e8"),
        1,
        -frown * 0.7,
      )
    : "";
};

/** @type {(eyes: Eyes) => string} */
const frame = ({ r, frames }) => {
  const s = r + 4;
  if (frames === "square")
    return `M${-s} ${-s + 2}H${s + 1}V${s - 5}Q${s} ${s} ${s - 6} ${s}H${6 - s}Q${-s} ${s} ${-s} ${s - 5}Z`;
  if (frames === "pointy")
    return `M${-s} ${-s + 4}L${s + 10} ${-s - 3}Q${s + 4} ${s + 2} 0 ${s}Q${-s} ${s} ${-s} ${-s + 4}Z`;
  return `M0 ${-s}A${s} ${s} 0 0 1 0 ${s}A${s} ${s} 0 0 1 0 ${-s}Z`;
};

/** @type {import("./faces.js").Painting<Eyes>} */
export const EYES = {
  look(name, has) {
    const plain = {
      gaze: byName([CROSSED, WONKY, SIDEWAYS, UP], name),
      lid: byName([0, 0.2, 0], name),
      frown: byName([-12, 0, 12, 0, 6], name),
    };
    return {
      ...(lookUp(LOOKS, name) ?? plain),
      r: has.has("eyes_big") ? BIG : SMALL,
      x: has.has("eyes_big") ? 25 : 22,
    };
  },
  base: (eyes) =>
    eyes.empty
      ? {}
      : {
          whites: whites(eyes, SMALL),
          pupils:
            looking(
              eyes,
              eyes.pupil ??
                flat(
                  circle(0, 0, eyes.r * 0.32, INK) +
                    circle(-eyes.r * 0.2, -eyes.r * 0.22, eyes.r * 0.15, "#fff"),
                ),
            ) + both(eyes, lid(eyes), ""),
          front: eyes.extra,
        },
  features: {
    eyes_brown: iris("#a8672f"),
    eyes_blue: iris("#2f8fe8"),
    eyes_green: iris("#2fb24c"),
    eyes_big: (eyes) => ({ whites: whites(eyes, eyes.r) }),
    eyes_glowing: (eyes) => ({
      glow: both(
        eyes,
        flat(circle(0, 0, eyes.r + 12, "#fff04d"), 0.75) +
          [-50, 0, 50, 100, 150, 200]
            .map((turn) => at(0, 0, line(`M0 ${-eyes.r - 9}v-7`, ORANGE), 1, turn))
            .join(""),
      ),
    }),
    eyelashes: (eyes) => ({
      brows: both(
        eyes,
        [15, 42, 68].map((turn) => at(0, 0, line(`M0 ${-eyes.r}q0-7 4-10`), 1, turn)).join(""),
        line("M6-2l5-7M11 2l7-4"),
      ),
    }),
    eyebrows: (eyes) => ({
      brows: both(
        eyes,
        at(0, -eyes.r - 9, rope("M-12 1Q0-4 12 1", "#6b4226", 3), 1, -(eyes.frown ?? 0)),
      ),
    }),
    glasses: (eyes) => {
      const [rims, goggles] = [eyes.rims ?? BLUE, eyes.frames === "goggles"];
      const lens = eyes.tinted ? flat(path(frame(eyes), INK), 0.4) : "";
      return {
        glasses:
          pair(rope(`M${eyes.x + eyes.r + 5} ${Y}H60`, rims, goggles ? 7 : 0)) +
          rope(`M-5 ${Y - 2}Q0 ${Y - 5} 5 ${Y - 2}`, rims, 1) +
          both(
            eyes,
            lens +
              line(frame(eyes), INK, goggles ? 9 : 6) +
              line(frame(eyes), rims, goggles ? 5 : 3),
          ),
      };
    },
  },
};
