/** The seats' animals and the computer players, by the noise that each makes. */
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
  spiky,
} from "./shapes.js";

/** @type {(y?: number, x?: number) => string} */
export const eyes = (y = -4, x = 13) =>
  flat(pair(circle(x, y, 4.8, INK) + circle(x - 1.5, y - 1.5, 1.5, "#fff")));
const cheeks = flat(pair(oval(24, 11, 6, 4, RED)), 0.3);
export const grin = line("M-10 15Q0 25 10 15");
export const snout =
  flat(path("M-5 7H5L0 13Z", INK)) + line("M-9 17Q-3 22 0 13Q3 22 9 17", INK, 2.5);
const aerial = line("M0-28V-40") + circle(0, -42, 5, RED);
const lamps = pair(circle(13, -5, 8, WHITE)) + eyes(-5);
const grille = fine(box(-14, 12, 28, 10, 3, WHITE) + path("M-5 12v10M5 12v10"));

/** @type {Record<string, string>} */
export const BY_NOISE = {
  honk:
    circle(0, 2, 39, "#4a4668") +
    flat(path("M0-10C12-34 36-18 31 10Q24 36 0 37Q-24 36-31 10C-36-18-12-34 0-10Z", WHITE)) +
    eyes() +
    cheeks +
    fine(path("M-10 8Q0 2 10 8L0 20Z", ORANGE)),
  ribbit:
    pair(circle(20, -22, 15, GREEN)) +
    oval(0, 8, 42, 30, GREEN) +
    pair(fine(circle(20, -23, 9, WHITE))) +
    eyes(-22, 20) +
    cheeks +
    line("M-20 12Q0 32 20 12"),
  hoot:
    path("M-36-38L-16-28H16L36-38Q44 40 0 41Q-44 40-36-38Z", "#b57a4a") +
    pair(circle(16, -4, 15, WHITE)) +
    eyes(-4, 15) +
    fine(path("M-6 8H6L0 21Z", GOLD)) +
    pair(line("M8 27q5 6 10 0", INK, 2)),
  quack:
    path("M-4-32Q-8-46 2-44Q0-38 12-42Q10-34 6-32Z", GOLD) +
    circle(0, 3, 37, "#ffdf4d") +
    eyes(-7) +
    cheeks +
    oval(0, 15, 20, 10, ORANGE) +
    line("M-14 15Q0 20 14 15", INK, 2),
  buzz:
    pair(oval(32, -18, 15, 11, "#dcf4ff") + line("M8-28L14-41") + circle(15, -42, 3, INK)) +
    circle(0, 5, 35, GOLD) +
    line("M-22-18Q0-26 22-18M-22 29Q0 35 22 29", INK, 7) +
    eyes(-2) +
    line("M-9 12Q0 21 9 12"),
  roar:
    path(spiky(13, 47, 9), "#d9702e") +
    pair(circle(22, -23, 8, GOLD)) +
    circle(0, 2, 30, GOLD) +
    eyes() +
    snout,
  purr:
    pair(path("M10-26L36-42L37-6Z", "#c9c3d9")) +
    oval(0, 6, 39, 33, "#c9c3d9") +
    eyes() +
    snout +
    pair(line("M22 10L45 6M22 16L44 20", INK, 2)),
  gallop:
    pair(path("M12-28L28-45L30-18Z", "#d79b68")) +
    oval(0, 2, 30, 38, "#d79b68") +
    path("M-16-30Q0-52 16-30Q6-14 2-24Q-8-14-16-30Z", BROWN) +
    oval(0, 24, 24, 17, "#ffdcc2") +
    eyes() +
    flat(pair(circle(8, 20, 2.5, INK))) +
    line("M-8 30Q0 35 8 30", INK, 2),
  howl:
    pair(path("M8-26L32-46L36-8Z", "#8fa3bd")) +
    path(
      "M0-30Q34-30 36 0L45 14L32 18Q18 40 0 40Q-18 40-32 18L-45 14L-36 0Q-34-30 0-30Z",
      "#8fa3bd",
    ) +
    flat(oval(0, 19, 18, 17, WHITE)) +
    eyes(-7) +
    snout,
  beep: path(spiky(10, 45, 9), STEEL) + circle(0, 0, 31, "#e3ecf5") + lamps + grille,
  boing: aerial + box(-28, -30, 56, 72, 27, "#8fcf4f") + lamps + grille,
  whistle:
    aerial +
    path("M0-32L42 32Q0 44-42 32Z", PINK) +
    pair(circle(11, 2, 8, WHITE)) +
    eyes(2, 11) +
    line("M-12 22q4-5 8 0t8 0t8 0"),
  zap:
    aerial + pair(rope("M34 2H42", GOLD, 8)) + box(-34, -28, 68, 64, 10, PURPLE) + lamps + grille,
};

/** Badges for people who play under their own names. They differ in shape as well as colour. */
const SHAPES = [
  spiky(5, 48, 19),
  "M0 42C-72-4-26-58 0-24C26-58 72-4 0 42Z",
  "M-26 32A19 19 0 0 1-30-4A22 22 0 0 1 0-30A22 22 0 0 1 30-4A19 19 0 0 1 26 32Z",
  "M-19-33H19Q35-33 35-17V21Q35 37 19 37H-19Q-35 37-35 21V-17Q-35-33-19-33Z",
  spiky(12, 46, 10),
  "M0-46L44 4L0 46L-44 4Z",
  "M0-46Q38-4 36 14A36 30 0 0 1-36 14Q-38-4 0-46Z",
  "M0-44L42-6H33V40H-33V-6H-42Z",
  "M-38-34L-18-18L0-42L18-18L38-34L33 38H-33Z",
  "M0-42Q22-30 38-32Q42 26 0 46Q-42 26-38-32Q-22-30 0-42Z",
];
const PAINTS = [GOLD, PINK, BLUE, GREEN, ORANGE, PURPLE, "#6fe0d0", "#ff7a6b", "#e8c48f", STEEL];

/** @type {(badge: number) => string} */
const badge = (number) => {
  const paint = PAINTS[(number + Math.floor(number / SHAPES.length)) % PAINTS.length];
  return path(SHAPES[number % SHAPES.length], paint) + eyes(-2, 10) + grin;
};
const blindfold = box(-40, -24, 80, 28, 10, "#4a3f68") + pair(line("M7-12Q15-3 23-12", WHITE, 3.5));

/** @type {(player: import("../types.js").Player, lookingAway?: boolean) => SVGSVGElement} */
export const drawPlayer = (player, lookingAway = false) =>
  picture((lookUp(BY_NOISE, player.sound) ?? badge(player.badge)) + (lookingAway ? blindfold : ""));
