/** The colours that every picture shares. */

export const INK = "#33234a";
export const WHITE = "#fffdf7";
export const RED = "#e8483f";
export const PINK = "#ff8fab";
export const GOLD = "#ffc933";
export const GREEN = "#62c554";
export const BLUE = "#4fb3f6";
export const PURPLE = "#a770e8";
export const ORANGE = "#ff9432";
export const BROWN = "#96603a";
export const STEEL = "#b9c6d6";
