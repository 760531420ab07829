/** The people, animals and things of the jokes, by the word for each. */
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
import { BY_NOISE, eyes, grin, snout } from "./players.js";
import * as prop from "./props.js";
import {
  at,
  box,
  circle,
  fine,
  flat,
  line,
  oval,
  pair,
  path,
  rope,
  scatter,
  spiky,
} from "./shapes.js";

const [PEACH, TAN, FUR, GREY, NIGHT] = ["#ffdcc2", "#d79b68", "#b57a4a", "#c9c3d9", "#4a4668"];
const smile = eyes() + grin;

/** @type {(skin: string, front: string, behind?: string) => string} */
const person = (skin, front, behind = "") =>
  behind + at(0, 12, circle(0, 0, 32, skin) + smile) + front;

/** @type {(fur: string, behind: string, front?: string) => string} */
const animal = (fur, behind, front = snout) => behind + oval(0, 6, 34, 32, fur) + eyes() + front;

/** @type {(fur: string) => string} */
const roundEars = (fur) => pair(circle(27, -22, 13, fur));
/** @type {(fur: string) => string} */
const longEars = (fur) => pair(at(17, -28, oval(0, 0, 9, 19, fur), 1, 18));
/** @type {(colour: string) => string} */
const horns = (colour) => pair(path("M12-22Q16-46 32-44Q24-34 26-16Z", colour));
/** @type {(colour: string) => string} */
const muzzle = (colour) => oval(0, 22, 20, 14, colour) + flat(pair(circle(7, 20, 2.5, INK)));
/** @type {(colour: string) => string} */
const hair = (colour) => path("M-33 8C-40-36 40-36 33 8Q20-12 0-10Q-20-12-33 8Z", colour);
/** @type {(colour: string, crown: string) => string} */
const hat = (colour, crown) => path(crown, colour) + oval(0, -13, 43, 6, colour);
/**
 * Puts a smiling face on an object.
 * @type {(body: string, y?: number) => string}
 */
const alive = (body, y = 0) => body + at(0, y, smile, 0.7);

const teeth = fine(path("M-18 18H18L12 27L6 19L0 27L-6 19L-12 27Z", WHITE));
const crown = path("M-24-12L-29-42L-13-28L0-46L13-28L29-42L24-12Z", GOLD);
const glasses = pair(circle(13, 8, 10)) + line("M-3 8H3");
const wings = pair(oval(26, -20, 20, 12, "#dcf4ff"));
const fly =
  wings +
  pair(line("M14 28L22 42")) +
  oval(0, 8, 25, 26, NIGHT) +
  pair(circle(11, -2, 11, WHITE)) +
  eyes(-2, 10) +
  line("M-8 18Q0 25 8 18", WHITE);
const mouse = animal(
  GREY,
  pair(circle(28, -22, 19, PINK)),
  snout + pair(line("M18 14H44", INK, 2)),
);
const lizard = animal(GREEN, path(spiky(9, 45, 11), ORANGE), teeth);
/** @type {(colour: string) => string} */
const crawler = (colour) =>
  rope("M-40 34Q-24 6-8 28T22 8", colour, 14) + at(22, -14, circle(0, 0, 34, colour) + smile, 0.7);

/** @type {Record<string, string>} */
export const CHARACTERS = {
  penguin: BY_NOISE.honk,
  owl: BY_NOISE.hoot,
  duck: BY_NOISE.quack,
  lion: BY_NOISE.roar,
  cat: BY_NOISE.purr,
  horse: BY_NOISE.gallop,
  wolf: BY_NOISE.howl,
  robot: BY_NOISE.zap,
  fly,
  gerald: fly,
  mouse,
  mice: mouse,
  dinosaur: lizard,
  chameleon: animal(PINK, path(spiky(9, 45, 11), GREEN), grin + at(26, 28, prop.spiral, 1.5)),
  dragon: horns(GOLD) + animal(RED, "", teeth) + at(34, 30, prop.flame, 1.3),
  giraffe:
    box(-11, 10, 22, 38, 4, GOLD) +
    at(
      0,
      -10,
      animal(GOLD, pair(rope("M12-24L15-40", BROWN, 4) + oval(36, -14, 12, 6, GOLD)), muzzle(TAN)),
      0.8,
    ) +
    flat(circle(-3, 30, 4, BROWN) + circle(4, 41, 4, BROWN)),
  elephant: animal(STEEL, pair(oval(32, 0, 16, 28, STEEL)), rope("M0 10Q-2 44 20 38", STEEL, 10)),
  monkey: animal(FUR, pair(circle(36, 4, 11, PEACH)), oval(0, 19, 19, 14, PEACH) + grin),
  bear: animal(WHITE, roundEars(WHITE)),
  yeti: animal(WHITE, at(0, 2, path(spiky(16, 46, 8), WHITE)), teeth),
  sheep: animal(
    PEACH,
    scatter(
      [
        [-26, -14],
        [26, -14],
        [-30, 16],
        [30, 16],
        [0, -26],
      ],
      circle(0, 0, 17, WHITE),
    ),
    snout + at(0, -26, prop.puff(WHITE), 1.5),
  ),
  goat: animal(WHITE, horns(TAN) + path("M-9 34L0 48L9 34Z", GREY)),
  cow: animal(WHITE, horns(GOLD), flat(oval(-20, -12, 9, 6, NIGHT)) + muzzle(PINK)),
  kangaroo: animal(TAN, longEars(TAN)),
  skunk: animal(
    GREY,
    roundEars(NIGHT),
    flat(box(-4, -25, 8, 26, 4, WHITE)) + snout + at(40, 26, prop.stink),
  ),
  hedgehog: animal(PEACH, path(spiky(15, 48, 14), BROWN)),
  mole: animal(GREY, "", circle(0, 14, 7, PINK) + path("M-46 44Q0 14 46 44Z", BROWN)),
  sloth:
    oval(0, 6, 38, 34, FUR) +
    oval(0, 8, 28, 22, PEACH) +
    pair(line("M7 0Q13 6 21 2")) +
    grin +
    at(34, -32, prop.snore),
  parrot: animal(
    RED,
    path("M-10-24Q-14-48 0-40Q14-50 10-24Z", BLUE),
    path("M-10 6H10Q10 26 0 30Q-10 26-10 6Z", GOLD),
  ),
  tortoise:
    pair(box(10, 16, 13, 18, 5, GREEN)) +
    path("M-36 22Q-36-28 0-28Q36-28 36 22Z", FUR) +
    line("M-16-22L-10 0H10L16-22M-10 0L-18 22M10 0L18 22") +
    at(30, 6, circle(0, 0, 34, GREEN) + smile, 0.5),
  snake: crawler(GREEN) + line("M22 4V16l-4 5m4-5l4 5", RED, 2),
  worm: crawler(PINK),
  centipede: line("M-38 34v12M-26 24v20M-10 28v18M6 30v16M18 20v22") + crawler(ORANGE),
  crab: at(0, 4, prop.crab, 3),
  octopus:
    pair(rope("M8 10Q8 46 20 38M20 6Q30 38 42 26", PURPLE, 7)) +
    at(0, -12, circle(0, 0, 32, PURPLE) + smile),
  ghost:
    path("M-32 42V-8C-32-52 32-52 32-8V42L21 32L11 42L0 32L-11 42L-21 32Z", WHITE) +
    eyes(-10) +
    oval(0, 10, 7, 10, INK),
  snowman: person(WHITE, path("M-2 10L24 16L-2 20Z", ORANGE) + hat(NIGHT, "M-20-14V-44H20V-14Z")),
  alien: person(GREEN, "", pair(line("M10-16L22-38") + circle(23, -39, 6, PINK))),
  pirate: person(
    TAN,
    flat(circle(13, 8, 9, INK)) +
      path("M-44-6Q0-66 44-6Q0-20-44-6Z", NIGHT) +
      flat(circle(0, -24, 6, WHITE)),
  ),
  queen: person(PEACH, hair(WHITE) + crown),
  witch: person(GREEN, hat(PURPLE, "M-20-14L8-48L20-14Z")),
  magician: person(TAN, hat(NIGHT, "M-20-14V-44H20V-14Z") + at(36, -32, prop.star)),
  cowboy: person(PEACH, hat(BROWN, "M-22-14Q-20-46 0-34Q20-46 22-14Z")),
  knight:
    box(-30, -26, 60, 70, 22, STEEL) +
    box(-22, -6, 44, 18, 6, PEACH) +
    eyes(3, 10) +
    path("M0-26Q-4-50 26-44Q12-38 8-26Z", RED),
  astronaut:
    circle(0, 4, 43, WHITE) + circle(0, 4, 34, "#dcf4ff") + at(0, -4, person(TAN, ""), 0.8),
  baby: person(PEACH, line("M0-20Q-10-34 2-36Q10-32 3-28") + circle(0, 29, 8, BLUE)),
  vampire: person(GREY, hair(NIGHT) + fine(pair(path("M4 31L7 40L10 29Z", WHITE)))),
  mermaid: person(TAN, hair(RED) + at(24, -14, prop.shell), oval(0, 14, 42, 34, RED)),
  fairy: person(PEACH, hair(GOLD) + at(0, -32, prop.star), at(0, 22, wings, 1.05)),
  ballerina: person(FUR, hair(NIGHT), circle(0, -30, 13, NIGHT)),
  clown: person(WHITE, circle(0, 18, 7, RED), pair(at(28, -12, prop.puff(ORANGE), 1.5))),
  superhero: person(TAN, hair(NIGHT) + box(-27, 0, 54, 16, 8, RED) + pair(circle(13, 8, 4, WHITE))),
  dentist: person(FUR, hair(NIGHT) + box(-20, 18, 40, 20, 6, "#dcf4ff")),
  inspector: person(PEACH, hair(BROWN) + glasses),
  judge: person(TAN, hair(WHITE) + glasses, pair(oval(34, 18, 10, 24, WHITE))),
  spoon: rope("M0 44V0", STEEL, 6) + alive(oval(0, -18, 22, 28, STEEL), -20),
  mop:
    rope("M0-44V0", BROWN, 5) +
    alive(path("M-22-4H22L36 44L20 36L12 46L0 36L-12 46L-20 36L-36 44Z", WHITE), 12),
  egg: alive(path("M0-42C30-42 48 42 0 42C-48 42-30-42 0-42Z", WHITE), 4),
  cherry: line("M0-14Q2-40 22-44", GREEN, 5) + alive(circle(0, 14, 30, RED), 12),
  freezer: alive(box(-30, -44, 60, 88, 8, "#dcf4ff") + line("M-30-16H30M22-34V-24"), 10),
  sprinkle:
    scatter(
      [
        [-26, -24, 1, 30],
        [8, -30, 1, -50],
        [28, 20, 1, 70],
      ],
      box(-4, -13, 8, 26, 4, PINK),
    ) +
    scatter(
      [
        [-4, 4, 1, -20],
        [-28, 26, 1, 80],
        [32, -14, 1, 10],
      ],
      box(-4, -13, 8, 26, 4, BLUE),
    ),
  nose: alive(path("M0-40Q14-40 18 4Q42 14 32 34Q0 46-32 34Q-42 14-18 4Q-14-40 0-40Z", PEACH), 8),
  wig: alive(at(0, 4, prop.puff(ORANGE), 3.2)),
  sock: at(0, 0, prop.sock, 3),
};
