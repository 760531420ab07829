/** Draws faces and parts in layers. Each feature that a part has adds its own layers. */
import { EYES } from "./eyes.js";
import { EGG } from "./head-looks.js";
import { HEAD } from "./heads.js";
import { MOUTH } from "./mouths.js";
import { BLUE, GOLD, GREEN, INK, ORANGE, PINK, WHITE } from "./colours.js";
import {
  at,
  byName,
  circle,
  fine,
  flat,
  line,
  lookUp,
  oval,
  pair,
  path,
  picture,
  spiky,
} from "./shapes.js";

/** The layers of a face, from the back to the front. */
const LAYERS = /** @type {const} */ ([
  "behind",
  "shell",
  "tail",
  "mane",
  "body",
  "clothes",
  "coat",
  "bigEars",
  "ears",
  "skull",
  "skin",
  "hair",
  "hat",
  "beard",
  "neck",
  "lips",
  "throat",
  "teeth",
  "lipLine",
  "tongue",
  "fangs",
  "glow",
  "whites",
  "iris",
  "pupils",
  "glasses",
  "brows",
  "moustache",
  "nose",
  "nostrils",
  "top",
  "front",
]);

/** @typedef {Partial<Record<(typeof LAYERS)[number], string>>} Layers */
/**
 * @template Look
 * @typedef {(look: Look) => Layers} Painter
 */
/**
 * @template Look
 * @typedef {object} Painting
 * @property {(name: string, has: Set<string>, colour: string) => Look} look
 * @property {Painter<Look>} base
 * @property {Record<string, Painter<Look>>} features
 */
/** @typedef {import("../types.js").Part} Part */

const WHOLE = "-114 -122 228 228";
const CLOSE_UP = { head: WHOLE, eyes: "-74 -90 148 148", mouth: "-72 -26 144 144" };
const PATCH = { eyes: oval(0, -15, 62, 46, "#ffe3cc"), mouth: oval(0, 44, 58, 44, "#ffe3cc") };
const BLANK = "#ece4f5";
const QUESTION_MARK =
  line("M-14-18Q-12-36 2-34Q20-30 12-14Q0-6 0 6", INK, 9) + flat(circle(0, 24, 6, INK));

/**
 * @template Look
 * @param {Painting<Look>} painting
 * @param {Part} part
 * @returns {{feature?: string, layers: Layers}[]}
 */
function paint(painting, part) {
  const look = painting.look(part.name, new Set(part.features), part.colour ?? "");
  const features = part.features.map((feature, place) => {
    const painter = lookUp(painting.features, feature);
    return { feature, layers: painter ? painter(look) : sticker(feature, part.kind, place) };
  });
  return [{ layers: painting.base(look) }, ...features];
}

/**
 * A small star that stands for a feature with no drawing, such as one that a family added.
 * @type {(feature: string, kind: Part["kind"], place: number) => Layers}
 */
const sticker = (feature, kind, place) => {
  const badge = fine(
    path(
      spiky(byName([4, 5, 6, 8], feature), 13, 6),
      byName([GOLD, PINK, BLUE, GREEN, ORANGE], feature),
    ),
  );
  return { front: at(-98 + 28 * (place % 8), { head: -106, eyes: -66, mouth: 90 }[kind], badge) };
};

/** @type {(parts: Part[], view?: string) => SVGSVGElement} */
export function drawFace(parts, view = WHOLE) {
  const painted = parts.flatMap((part) =>
    part.kind === "head"
      ? paint(HEAD, part)
      : part.kind === "eyes"
        ? paint(EYES, part)
        : paint(MOUTH, part),
  );
  if (!parts.some((part) => part.kind === "head")) {
    const patch = view !== WHOLE && lookUp(PATCH, parts[0].kind);
    painted.unshift({
      layers: { skull: patch || path(EGG, BLANK), front: parts.length ? "" : QUESTION_MARK },
    });
  }
  const pieces = LAYERS.flatMap((layer) =>
    painted.map(({ feature, layers }) => ({ feature, markup: layers[layer] })),
  );
  const shown = pieces.filter(({ markup }) => markup);
  const svg = picture(shown.map(({ markup }) => `<g>${markup}</g>`).join(""), view);
  svg.querySelectorAll(":scope > g > g").forEach((group, n) => {
    if (shown[n].feature) group.setAttribute("data-feature", shown[n].feature);
  });
  return svg;
}

/** @type {(part: Part) => SVGSVGElement} */
export const drawPart = (part) => drawFace([part], CLOSE_UP[part.kind]);

const FURRY = ["animal", "fur", "ears", "nose"];
/**
 * The other features to draw with a feature, so that it can be recognised at a glance.
 * @type {Record<string, string[]>}
 */
const SETTINGS = {
  animal: [...FURRY, "cat", "whiskers"],
  cat: [...FURRY, "whiskers"],
  dog: FURRY,
  girl: ["person", "hair", "hair_long", "hair_red", "earrings"],
  boy: ["person", "hair", "hair_brown"],
  person: ["hair", "hair_black", "nose"],
  robot: ["antennas"],
  hair_long: ["hair"],
  facial_hair: ["beard", "moustache"],
  fangs: ["mouth_open"],
};
/**
 * The head whose look is borrowed to draw each of these features.
 * @type {Record<string, string>}
 */
const LOOKS = { animal: "tiger", cat: "tiger", robot: "robot" };

/**
 * Draws one feature by itself, for a question about it.
 * @type {(feature: {id: string, kind: Part["kind"]}) => SVGSVGElement}
 */
export function drawFeature({ id, kind }) {
  const features = [...new Set([id, ...(lookUp(SETTINGS, id) ?? [])])];
  const svg = drawPart({ name: lookUp(LOOKS, id) ?? "", kind, features });
  if (kind === "head") {
    const plainFace =
      pair(circle(22, -14, 8, WHITE) + flat(circle(22, -13, 3.5, INK))) +
      line("M-14 34Q0 46 14 34");
    svg.firstElementChild?.insertAdjacentHTML("beforeend", plainFace);
  }
  return svg;
}
