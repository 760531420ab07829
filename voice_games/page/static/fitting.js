/** Keeps everything on one screen: tiles are sized to their room, and words shrink to theirs. */

const SMALLEST_BUTTON = 64;
const SMALLEST_WITH_A_LABEL = 58;
// A tile may be this much wider than it is tall, or taller than it is wide.
const STRETCH = 1.3;
const SHRINKING = 0.88;
const SMALLEST_WORDS = { label: 8, line: 13 };

/** @type {(selector: string) => HTMLElement[]} */
const onShow = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]).filter(
    (each) => each.offsetParent,
  );

/** Tries each number of columns, for the biggest tiles. @type {(room: HTMLElement) => void} */
function arrange(room) {
  const style = getComputedStyle(room);
  const [gap, edge] = [parseFloat(style.columnGap), 2 * parseFloat(style.paddingLeft)];
  const count = room.children.length;
  const least = room.querySelector("button") ? SMALLEST_BUTTON : 0;
  /** @type {(length: number, parts: number) => number} */
  const share = (length, parts) => Math.floor((length - edge - 1 + gap) / parts - gap);
  const mostColumns = Math.floor((room.clientWidth - edge - 1 + gap) / (least + gap));
  const rows = Math.ceil(count / mostColumns);
  room.style.setProperty("--needed", `${least && rows * (least + gap) + edge + 1}px`);
  let [width, height] = [0, 0];
  for (let columns = 1; columns <= count; columns++) {
    const wide = share(room.clientWidth, columns);
    const tall = share(room.clientHeight, Math.ceil(count / columns));
    if (wide >= least && Math.min(wide * 1.15, tall) > Math.min(width * 1.15, height)) {
      [width, height] = [wide, tall];
    }
  }
  [width, height] = [Math.min(width, height * STRETCH), Math.min(height, width * STRETCH)];
  room.style.setProperty("--width", `${Math.max(width, least)}px`);
  room.style.setProperty("--height", `${Math.max(height, least)}px`);
  room.classList.toggle("wordless", !least && Math.min(width, height) < SMALLEST_WITH_A_LABEL);
}

/** A fraction of a pixel is enough to cost a word its end. @type {(text: HTMLElement) => boolean} */
function spills(text) {
  const words = document.createRange();
  words.selectNodeContents(text);
  const tooWide = words.getBoundingClientRect().width > text.getBoundingClientRect().width + 0.01;
  return tooWide || text.scrollHeight > text.clientHeight + 1;
}

/** All are measured before any is changed, so that the page is laid out once a round. @type {(kind: "label" | "line") => void} */
function shrink(kind) {
  let texts = onShow(`.${kind}`).filter((each) => !each.closest(".wordless"));
  for (const each of texts) each.style.fontSize = "";
  while (texts.length) {
    const spilling = texts
      .filter(spills)
      .map((text) => ({ text, size: SHRINKING * parseFloat(getComputedStyle(text).fontSize) }))
      .filter(({ size }) => size >= SMALLEST_WORDS[kind]);
    for (const { text, size } of spilling) text.style.fontSize = `${size}px`;
    texts = spilling.map(({ text }) => text);
  }
}

export function fit() {
  shrink("line");
  // The rules are long, and take some of the picture's room.
  for (const line of onShow(".line").filter(spills)) {
    line.classList.add("long");
    shrink("line");
  }
  // The buttons come last on the page, and have first claim on the room.
  onShow(".tiles").reverse().forEach(arrange);
  shrink("label");
}
