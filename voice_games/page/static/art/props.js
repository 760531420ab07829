/** Small things that turn up in many drawings. Each is about 24 units wide, centred on 0, 0. */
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
import { box, circle, fine, flat, line, oval, pair, path, rope, spiky } from "./shapes.js";

export const drop = fine(path("M0-10Q9 2 6 6Q0 13-6 6Q-9 2 0-10Z", BLUE));
export const star = fine(path(spiky(5, 12, 6), GOLD));
export const glint = fine(path("M0-11Q1-1 11 0Q1 1 0 11Q-1 1-11 0Q-1-1 0-11Z", WHITE));
export const heart = fine(path("M0 10C-20-3-6-15 0-5C6-15 20-3 0 10Z", RED));
export const bubble = fine(circle(0, 0, 8, "#dcf4ff")) + line("M-4-1Q-4-4-1-4", "#fff", 2);
export const note = line("M4 6V-11Q7-5 12-5") + oval(-1, 7, 4, 3, INK);
export const bolt = fine(path("M4-14L-8 2H-1L-4 14L8-3H1Z", GOLD));
export const snore = line("M-6-6H6L-6 6H6", "#5a4bd1", 3.5);
export const stink = line("M-6 12q-6-6 0-12t0-12M6 12q-6-6 0-12t0-12", "#5d9c2b", 3.5);
export const shout = line("M-6-10L5-16M-4 0H10M-6 10L5 16", RED, 3.5);
export const waves = line("M-6-6Q-1 0-6 6M0-11Q9 0 0 11", "#5a4bd1");
export const flame =
  fine(path("M0-14Q13 0 7 8Q0 14-7 8Q-11 2-5-4Q-3 0 0-14Z", ORANGE)) + flat(oval(0, 5, 3, 4, GOLD));
export const crumb = fine(path("M-4-3L3-5L5 2L-2 5Z", "#d9a05b"));
export const spiral = line(
  "M0 0a2 2 0 0 1 4 0a4 4 0 0 1-8 0a6 6 0 0 1 12 0a8 8 0 0 1-16 0",
  INK,
  2,
);
export const moon = fine(path("M4-12A12 12 0 1 0 11 6A10 10 0 0 1 4-12Z", "#fff2a8"));
export const planet = fine(circle(0, 0, 8, PURPLE)) + line("M-8-1C-24 10 24 2 8-4", GOLD, 2.5);
export const coin = fine(circle(0, 0, 9, GOLD) + path("M0-4V4"));
export const icicle = fine(path("M-5-8H5L0 12Z", "#dcf4ff"));
export const leaf = fine(path("M-11 6Q-8-12 12-8Q10 10-11 6ZM-11 6L4-3", GREEN));
export const spoon = rope("M0 14V-2", STEEL, 1) + fine(oval(0, -7, 5, 7, STEEL));
export const shell = fine(path("M0 9L-11-2Q0-17 11-2ZM0 9L-4-7M0 9L4-7", "#ffd3c2"));
export const toadstool =
  fine(box(-3, 0, 6, 10, 2, WHITE) + path("M-11 1Q0-18 11 1Z", RED)) +
  flat(circle(-3, -3, 2, WHITE) + circle(4, -2, 1.5, WHITE));
export const fly = fine(pair(oval(5, -5, 5, 3, "#dcf4ff"))) + oval(0, 0, 3.5, 3, INK);
export const crab = fine(
  pair(path("M7 3L14 7M6-2L11-7") + circle(12, -9, 3.5, RED)) +
    oval(0, 1, 9, 6, RED) +
    pair(circle(3, -6, 2, WHITE)),
);
export const minnow =
  fine(path("M6 0L14-6V6Z", ORANGE) + oval(-2, 0, 9, 6, ORANGE)) + flat(circle(-6, -1, 1.5, INK));
export const sausage = rope("M-10 2Q0-6 10 2", "#d9705a", 6);
export const banana = fine(path("M-12-8Q-4 6 13-1Q4 15-8 5Q-13 0-12-8Z", GOLD));
export const sweet =
  fine(pair(path("M6 0L14-5V5Z", PINK)) + circle(0, 0, 7, WHITE)) + line("M-3-5L3 5", RED, 2.5);
export const sock =
  fine(path("M-7-13H4V1L11 5Q14 13 4 13L-7 7Z", WHITE)) + line("M-6-8H3M-6-3H3", RED, 2.5);
export const spanner =
  rope("M-9 10L4-3", STEEL, 2) + fine(path("M1-4Q-1-13 8-13L6-7L9-4L14-6Q13 3 4 0Z", STEEL));
export const web = line(
  "M-12 0H12M0-12V12M-9-9L9 9M9-9L-9 9M0-8L6-6L8 0L6 6L0 8L-6 6L-8 0L-6-6Z",
  INK,
  1.3,
);
export const bat =
  fine(pair(path("M0-3L3-8L5-3Q10-9 17-5Q13-2 14 3Q9 0 7 5Q3 2 0 7Z", "#5b4a7d"))) +
  flat(pair(circle(2, -1, 1, WHITE)));
export const chip = fine(box(-3, -12, 6, 24, 1, GOLD));
export const mouse =
  line("M8 4Q18 4 15-5", INK, 2) +
  fine(oval(0, 2, 10, 6, STEEL) + circle(-4, -4, 4, PINK)) +
  flat(circle(-7, 2, 1.2, INK));
export const toast =
  fine(path("M-10 12V-3Q-16-13 0-13Q16-13 10-3V12Z", "#e8b56b")) + line("M-4 4L4-3", BROWN, 2);

/** @type {(colour: string) => string} */
export const puff = (colour) =>
  fine(path("M-9 7A6 6 0 0 1-9-4A8 8 0 0 1 6-6A7 7 0 0 1 9 7Z", colour));
