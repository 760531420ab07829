/** The connection to the host: the keys, requests, and the stream of screens. */
import { notify } from "./dom.js";

/** @typedef {import("./types.js").Screen} Screen */

// The host sends a line every five seconds, so this long a silence means a lost connection.
const SILENCE_MS = 12000;
const UPLOAD_MS = 120000;
const RETRY_MS = 700;
const LOST = "I can't reach the speaker. I'll keep trying.";
// The request may have arrived, and only its answer been lost.
const UNANSWERED = "I can't reach the speaker, so I can't tell whether that worked. Try again.";

// Aborting this makes `follow` reconnect, with the current key and curtain.
let connection = new AbortController();
// The host has refused this screen's seat key, and the user has yet to be told.
let lapsed = false;

/**
 * Whether this device has a seat. The key is in localStorage, so it outlasts the tab.
 * @type {() => boolean}
 */
export const isSeated = () => localStorage.getItem("seat") !== null;

/** @type {() => string} */
const currentKey = () => localStorage.getItem("seat") ?? localStorage.getItem("table") ?? "";

/**
 * Stores a key, or removes it if null, and reconnects.
 * @type {(which: "table" | "seat", key: string | null) => void}
 */
export function keepKey(which, key) {
  if (key === null) localStorage.removeItem(which);
  else localStorage.setItem(which, key);
  connection.abort();
}

/**
 * Lifts the curtain with this key, and reconnects to receive what the Director mustn't see. An
 * empty key lowers the curtain again.
 * @type {(key: string) => void}
 */
export function liftCurtain(key) {
  sessionStorage.setItem("lifted", key);
  connection.abort();
}

/** @type {() => string} */
export const lifted = () => sessionStorage.getItem("lifted") ?? "";

/**
 * Reconnects after this screen was out of touch. The curtain is lowered, since the screen may have
 * missed a pause in which the Director opened her eyes.
 */
const catchUp = () => liftCurtain("");

/**
 * Calls the API. A body is sent as JSON, unless it is a file. A zip comes back as a Blob.
 * @type {(route: string, body?: object, key?: string) => Promise<{status: number, data: any}>}
 */
export async function ask(route, body, key = currentKey()) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), body instanceof Blob ? UPLOAD_MS : SILENCE_MS);
  try {
    const response = await fetch(`/api/${route}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${key}` },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal: patience.signal,
    });
    const isZip = response.headers.get("Content-Type") === "application/zip";
    return { status: response.status, data: await (isZip ? response.blob() : response.json()) };
  } catch {
    return { status: 0, data: { error: UNANSWERED } };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Sends a tap and shows any error, except for a late tap (409): the screen has moved on.
 * @type {(route: string, body: object) => Promise<void>}
 */
export async function tap(route, body) {
  const { status, data } = await ask(route, body);
  notify(status === 200 || status === 409 ? "" : data.error);
}

/**
 * Streams screens to `show` for ever, reconnecting and pairing when needed.
 * @type {(show: (screen: Screen) => void, pair: () => Promise<void>) => Promise<void>}
 */
export async function follow(show, pair) {
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  addEventListener("storage", () => connection.abort());
  for (;;) {
    connection = new AbortController();
    const { signal } = connection;
    try {
      const response = await fetch(`/api/screen?lifted=${encodeURIComponent(lifted())}`, {
        headers: { Authorization: `Bearer ${currentKey()}` },
        signal,
      });
      if (response.status === 401) {
        lapsed = isSeated();
        if (lapsed) keepKey("seat", null);
        else await pair();
        continue;
      }
      if (response.ok && response.body) await read(response.body, show);
      else notify((await response.json()).error);
    } catch {
      if (signal.aborted) continue;
      notify(LOST);
      catchUp();
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * Reads the stream, merging each line into the screen, since a line has only what changed.
 * @type {(body: ReadableStream<Uint8Array<ArrayBuffer>>, show: (screen: Screen) => void) => Promise<void>}
 */
async function read(body, show) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  /** @type {Partial<Screen>} */
  const screen = {};
  let unfinished = "";
  notify(lapsed ? "This screen's seat has ended. It shows the table now." : "");
  lapsed = false;
  for (;;) {
    const silence = setTimeout(catchUp, SILENCE_MS);
    const { value, done } = await reader.read().finally(() => clearTimeout(silence));
    if (done) return;
    const lines = (unfinished + decoder.decode(value, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    for (const each of lines.filter((line) => line !== "{}")) {
      show(/** @type {Screen} */ ({ ...Object.assign(screen, JSON.parse(each)) }));
    }
  }
}
