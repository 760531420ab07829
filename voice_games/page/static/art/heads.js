/** How each feature of a head is drawn. The head's middle is at 0, 0, and it is 120 across. */
import { BALL, EGG, HEAD_LOOKS, ROUND_EARS, SQUARE, cap } from "./head-looks.js";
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
  byName,
  circle,
  fine,
  flat,
  line,
  lookUp,
  oval,
  pair,
  path,
  rope,
  scatter,
  spiky,
} from "./shapes.js";

/** @typedef {import("./head-looks.js").HeadLook & {hair: string, has: Set<string>}} Head */

/** @type {Record<string, string>} */
const HAIR = {
  hair_red: "#e8622c",
  hair_blond: "#ffdd57",
  hair_brown: "#8a5230",
  hair_black: "#2f2a3d",
  hair_white: "#f1eef7",
};
const SKINS = ["#ffdcc2", "#d79b68", "#9fdcd6", "#c9a8ff", "#a9d977", "#ffb3c7", "#ffd979"];
/**
 * The colours that a family can choose for a head of its own.
 * @type {Record<string, string>}
 */
export const HEAD_COLOURS = {
  peach: "#ffdcc2",
  tan: "#d79b68",
  brown: "#a9703f",
  "dark brown": "#7a4a2b",
  red: "#ff7a6b",
  orange: ORANGE,
  yellow: "#ffd979",
  green: "#a9d977",
  blue: "#9fd3f5",
  purple: "#c9a8ff",
  pink: "#ffb3c7",
  grey: STEEL,
  white: WHITE,
};
const FRINGE =
  "M-61-6C-76-90 76-90 61-6Q54-28 44-40Q30-32 18-44Q2-34-12-45Q-28-32-44-40Q-54-28-61-6Z";

/** @type {import("./faces.js").Painter<Head>} */
const strands = ({ hair }) => ({
  hair:
    path(FRINGE, hair) +
    line("M-34-56Q-26-62-16-62M14-62Q28-60 38-52", hair === HAIR.hair_black ? STEEL : INK, 2),
  // Tufts at the sides, so that the hair shows under any hat.
  ears: pair(path("M52-40Q78-36 74-14L68-19L66-6L56-14Z", hair)),
});

/** @type {import("./faces.js").Painting<Head>} */
export const HEAD = {
  look(name, has, chosen) {
    const plain = {
      skin: byName(SKINS, name),
      body: byName([RED, BLUE, GREEN, PURPLE, ORANGE], name),
    };
    const colour = Object.keys(HAIR).find((feature) => has.has(feature));
    const skin = lookUp(HEAD_COLOURS, chosen);
    const own = skin ? { ...plain, skin } : (lookUp(HEAD_LOOKS, name) ?? plain);
    return { ...own, has, hair: colour ? HAIR[colour] : "#7fc8f0" };
  },
  base: (head) => ({
    behind: head.behind,
    body: path("M-52 104Q-54 56 0 54Q54 56 52 104Z", head.body ?? head.skin),
    skull: path(
      head.skull ??
        (head.has.has("robot") && !head.has.has("round")
          ? SQUARE
          : head.has.has("round")
            ? BALL
            : EGG),
      head.skin,
    ),
    skin:
      (head.muzzle ? flat(oval(0, 32, 38, 26, head.muzzle)) : "") +
      (head.marks ?? flat(pair(oval(42, 20, 9, 6, RED)), 0.22)),
    front: head.extra,
  }),
  features: {
    person: ({ skin }) => ({
      ears: pair(circle(61, 6, 10, skin)),
      clothes: pair(fine(path("M0 68L22 58L26 76Z", WHITE))),
    }),
    animal: ({ skin }) => ({
      clothes: pair(oval(32, 94, 16, 11, skin) + line("M27 96v8M37 96v8", INK, 2)),
    }),
    robot: () => ({
      ears: pair(box(56, -10, 16, 30, 4, ORANGE)),
      skin: fine(pair(circle(49, 50, 3, WHITE) + circle(49, -44, 3, WHITE))),
    }),
    girl: () => ({
      top: at(-50, -36, fine(pair(path("M0 0L14-9V9Z", RED)) + circle(0, 0, 4, PINK)), 1.1, -40),
    }),
    boy: () => ({
      neck: at(0, 90, fine(pair(path("M0 0L16-8V8Z", GREEN)) + circle(0, 0, 4, GOLD))),
    }),
    bald: ({ has }) => ({
      skin:
        line(has.has("hat") ? "M-52-16Q-52-26-47-33" : "M-40-38Q-32-50-18-52", "#fff", 6) +
        (has.has("hat") ? "" : at(-34, -56, prop.glint, 0.9)),
    }),
    round: () => ({ skin: line("M54-14A56 56 0 0 1 38 41", "#ffffffb0", 4) }),
    hair: ({ hair }) => ({
      hair:
        path("M-6-66Q-16-84-2-86Q-4-76 4-72Q8-84 20-78Q10-74 10-64Z", hair) + path(FRINGE, hair),
      ears: pair(path("M54-20L68-4L58 0Z", hair)),
    }),
    ...Object.fromEntries(Object.keys(HAIR).map((colour) => [colour, strands])),
    hair_long: ({ hair }) => ({
      mane: pair(path("M30-56Q78-50 76 10Q72 44 84 70Q70 84 58 72Q48 82 36 66Z", hair)),
    }),
    hat: ({ hat }) => ({ hat: hat ?? cap(RED) }),
    crown: () => ({
      top:
        path("M-30-56L-38-94L-17-76L0-100L17-76L38-94L30-56Z", GOLD) +
        fine(circle(0, -68, 5, RED) + pair(circle(19, -65, 3, BLUE))),
    }),
    horns: ({ horns }) => ({
      top: horns ?? pair(path("M34-58Q62-62 68-98Q88-56 50-42Z", "#fff0c9")),
    }),
    antennas: () => ({
      behind: pair(rope("M22-54Q26-80 42-92", STEEL, 2) + circle(44, -94, 9, RED)),
    }),
    ears: ({ skin, ears, has }) => ({
      bigEars: has.has("cat")
        ? pair(path("M12-58L62-108L66-24Z", skin))
        : (ears ??
          (has.has("person")
            ? at(0, 22, ROUND_EARS(skin))
            : pair(
                path("M52-26L100-40Q96 6 54 14Z", skin) +
                  flat(path("M64-18L90-28Q84-4 64 2Z", PINK), 0.7),
              ))),
    }),
    earrings: () => ({ top: pair(rope("M65 17a8 8 0 1 0 .1 0", GOLD, 2)) }),
    nose: ({ nose, skin, has }) => ({
      nose: has.has("nose_big") ? "" : (nose ?? path("M-7 6Q-12 18 0 18Q12 18 7 6", skin)),
      nostrils: flat(pair(oval(4.5, 14, 2.2, 1.8, INK))),
    }),
    nose_big: ({ nose, skin }) => ({
      nose:
        nose ??
        path("M-6-6C-26 14-14 24 0 24C14 24 26 14 6-6", skin) + flat(oval(0, 13, 13, 9, RED), 0.25),
    }),
    whiskers: () => ({ top: pair(line("M34 14L82 6M35 20L84 22M34 26L80 38", INK, 2)) }),
    fur: ({ skin }) => ({
      coat: path(spiky(22, 76, 13), skin),
      skin: pair(line("M44 34l5 6M38 42l4 7", INK, 2)),
    }),
    scales: () => ({
      skin: scatter(
        [
          [-8, -46],
          [8, -46],
          [0, -38],
          [-48, 8],
          [48, 8],
          [-46, 32],
          [46, 32],
        ],
        line("M-6-2Q0 8 6-2", INK, 2),
      ),
      clothes: scatter(
        [
          [-8, 80],
          [8, 80],
          [0, 90],
        ],
        line("M-7-2Q0 8 7-2", INK, 2),
      ),
    }),
    wings: ({ skin }) => ({
      behind: pair(
        path("M40 76Q60 20 110 12Q102 32 108 48Q94 48 94 68Q80 62 72 86Z", skin) +
          flat(path("M52 70Q68 32 100 22Q88 50 70 76Z", WHITE), 0.55),
      ),
    }),
    tail: ({ skin, body, has }) => ({
      tail: has.has("fur")
        ? rope("M44 98Q100 106 94 76Q92 66 100 60", skin, 9)
        : rope("M44 98Q90 106 92 82", body ?? skin, 7) +
          path("M92 92Q74 84 76 62Q86 66 92 76Q98 66 108 62Q110 84 92 92Z", body ?? skin),
    }),
    tentacles: ({ skin }) => ({
      clothes: pair(
        rope("M40 50Q62 92 84 80Q96 70 86 62", skin, 10) +
          rope("M16 58Q20 100 44 96", skin, 10) +
          flat(
            scatter(
              [
                [62, 78],
                [76, 82],
                [24, 86],
                [34, 95],
              ],
              circle(0, 0, 2.5, WHITE),
            ),
          ),
      ),
    }),
    magic: () => ({
      front: scatter(
        [
          [-86, -52, 1.1],
          [90, -62, 0.8, 20],
          [-96, -22, 0.6, 10],
          [-66, -96, 0.7],
        ],
        prop.star,
      ),
    }),
    dog: ({ skin }) => ({
      top: pair(
        path("M40-54Q78-60 80-6Q70 8 58-10Q54-36 40-54Z", skin) +
          flat(path("M40-54Q78-60 80-6Q70 8 58-10Q54-36 40-54Z", BROWN), 0.4),
      ),
      neck: fine(circle(0, 80, 7, GOLD)),
    }),
    cat: ({ skin, has }) => ({
      ears: pair(
        (has.has("ears")
          ? flat(path("M26-58L57-92L59-38Z", PINK))
          : path("M16-58L52-92L58-34Z", skin)) + flat(path("M32-58L48-76L51-48Z", PINK)),
      ),
    }),
    bird: ({ skin, has }) => ({
      behind: scatter(
        [
          [0, -72],
          [-13, -68, 0.9, -30],
          [13, -68, 0.9, 30],
        ],
        oval(0, 0, 7, 18, skin),
      ),
      nose: has.has("nose") ? "" : path("M-14 4Q0-4 14 4L0 22Z", GOLD),
    }),
    fish: ({ skin }) => ({
      ears:
        pair(path("M56 0L88-16Q80 8 88 30L56 20ZM64 6L80-2M64 14L80 20", skin)) +
        path("M-22-56Q-6-96 26-88Q16-74 22-56Z", skin),
    }),
    helmet_glass: () => ({
      front:
        flat(circle(0, -2, 80, BLUE), 0.16) +
        circle(0, -2, 80) +
        line("M50-52Q64-38 68-20", "#fff", 5),
    }),
    metal: () => ({
      skin:
        fine(box(8, -54, 32, 16, 3, "#8fa3bd")) +
        flat(circle(14, -46, 2, INK) + circle(34, -46, 2, INK)),
    }),
    shell: () => ({
      shell:
        path("M-82 104C-92 10 92 10 82 104Z", "#c98a4b") + pair(line("M52 60L72 56M56 76L80 84")),
    }),
    spikes: ({ skin }) => ({ coat: path(spiky(14, 94, 38), skin) }),
    stripes: () => ({
      clothes: line("M-42 76H42M-48 88H48M-49 99H49", WHITE, 5),
      skin: pair(line("M50-4h7M50 6h7", WHITE, 4)),
    }),
    bones: () => ({
      clothes: at(
        0,
        80,
        scatter(
          [
            [-24, 0],
            [24, 0],
          ],
          fine(
            pair(circle(11, -3, 4, WHITE) + circle(11, 3, 4, WHITE)) +
              box(-11, -3, 22, 6, 0, WHITE),
          ),
        ),
        1.1,
      ),
    }),
    cape: () => ({ shell: pair(path("M0 60L76 30L60 62L84 104H0Z", "#b0254a")) }),
    warts: () => ({
      skin: scatter(
        [
          [-44, 30],
          [46, 12, 0.8],
          [38, 42, 0.9],
        ],
        fine(circle(0, 0, 4.5, "#8a9a3c")),
      ),
    }),
  },
};
