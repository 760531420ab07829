/**
 * Builds SVG markup as strings. Nothing is escaped, so pass only the page's own constants and
 * numbers, never a family's words.
 */

import { INK } from "./colours.js";

/** @type {(d: string, fill?: string) => string} */
export const path = (d, fill = "none") => `<path d="${d}" fill="${fill}"/>`;

/** @type {(d: string, colour?: string, width?: number) => string} */
export const line = (d, colour = INK, width = 3) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** A thick line with an outline. @type {(d: string, colour: string, width?: number) => string} */
export const rope = (d, colour, width = 8) => line(d, INK, width + 6) + line(d, colour, width);

/** @type {(x: number, y: number, rx: number, ry: number, fill?: string) => string} */
export const oval = (x, y, rx, ry, fill = "none") =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;

/** @type {(x: number, y: number, r: number, fill?: string) => string} */
export const circle = (x, y, r, fill) => oval(x, y, r, r, fill);

/** @type {(x: number, y: number, w: number, h: number, r: number, fill?: string) => string} */
export const box = (x, y, w, h, r, fill = "none") =>
  `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${r}" fill="${fill}"/>`;

/**
 * Draws the markup without an outline.
 * @type {(markup: string, opacity?: number) => string}
 */
export const flat = (markup, opacity = 1) => `<g stroke="none" opacity="${opacity}">${markup}</g>`;

/**
 * Draws the markup with a thin outline.
 * @type {(markup: string) => string}
 */
export const fine = (markup) => `<g stroke-width="2">${markup}</g>`;

/** @type {(x: number, y: number, markup: string, scale?: number, turn?: number) => string} */
export const at = (x, y, markup, scale = 1, turn = 0) =>
  `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${markup}</g>`;

/**
 * Mirrors the markup about x = 0, which is the middle of every drawing.
 * @type {(markup: string) => string}
 */
export const flipped = (markup) => `<g transform="scale(-1 1)">${markup}</g>`;

/**
 * The markup and its mirror image.
 * @type {(markup: string) => string}
 */
export const pair = (markup) => markup + flipped(markup);

/** @type {(places: number[][], markup: string) => string} */
export const scatter = (places, markup) =>
  places.map(([x, y, scale, turn]) => at(x, y, markup, scale, turn)).join("");

/**
 * Path data for a star. A small `dent` makes a cog or a shaggy coat.
 * @type {(points: number, r: number, dent: number) => string}
 */
export const spiky = (points, r, dent) =>
  `M${Array.from({ length: 2 * points }, (_, n) => {
    const [reach, angle] = [n % 2 ? r - dent : r, (n * Math.PI) / points];
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(-reach * Math.cos(angle)).toFixed(1)}`;
  }).join("L")}Z`;

/**
 * Looks up only the table's own properties, since a family's word may be "constructor".
 * @template T
 * @param {Record<string, T>} table
 * @param {string} name
 * @returns {T | undefined}
 */
export const lookUp = (table, name) => Object.getOwnPropertyDescriptor(table, name)?.value;

/**
 * Picks an option by a hash of the name, so that a name always gets the same one.
 * @template T
 * @param {T[]} options
 * @param {string} name
 * @returns {T}
 */
export const byName = (options, name) =>
  options[
    [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7) % options.length
  ];

/**
 * Makes an SVG element from markup. Screen readers skip it, since a label says what it shows.
 * @type {(markup: string, view?: string) => SVGSVGElement}
 */
export const picture = (markup, view = "-50 -50 100 100") => {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", view);
  svg.setAttribute("aria-hidden", "true");
  svg.innerHTML = `<g stroke="${INK}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">${markup}</g>`;
  return svg;
};
