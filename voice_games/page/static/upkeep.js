/** The parts of set-up that look after the host: its clock, and backups. */
import { drawIcon } from "./art/icons.js";
import { button, el } from "./dom.js";
import { askAsParent } from "./entry.js";

/** @typedef {{words: string, unix_time: number, offset_minutes: number, trusted: boolean}} Clock */
/** @typedef {(settings: any, told: string) => void} Restored */

// The host's clock and the phone's count as agreeing if they are closer than this.
const SECONDS_OF_NO_MATTER = 120;
const MOST_MEGABYTES = 32;

/** @type {(clock: Clock) => boolean} */
const agreesWithThisPhone = ({ unix_time, offset_minutes, trusted }) =>
  trusted &&
  Math.abs(unix_time - Date.now() / 1000) < SECONDS_OF_NO_MATTER &&
  offset_minutes === -new Date().getTimezoneOffset();

/**
 * Says what time the host thinks it is, and offers this phone's if that differs.
 * @type {(clock: Clock) => HTMLElement}
 */
export function clockRow(clock) {
  const told = el("p", { role: "status", tabindex: "-1" }, `I think it is ${clock.words}.`);
  const take = async () => {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const { status, data } = await askAsParent("setup/time", {
      unix_time: Date.now() / 1000,
      zone,
    });
    told.textContent = status === 200 ? `Thank you. It is ${data.clock.words}.` : data.error;
    if (status === 200) offer.remove();
    told.focus();
  };
  const offer = button(drawIcon("clock"), "Use this phone's time", take);
  return el("div", { class: "field" }, told, !agreesWithThisPhone(clock) && offer);
}

/** @type {(told: HTMLElement) => Promise<void>} */
async function download(told) {
  const { status, data } = await askAsParent("setup/backup");
  told.textContent = status === 200 ? "The backup is among this phone's downloads." : data.error;
  if (status !== 200) return;
  const name = `voice-games-${new Date().toISOString().slice(0, 10)}.zip`;
  el("a", { href: URL.createObjectURL(data), download: name }).click();
}

/**
 * The backup section: download, restore, and undo the last restore.
 * @type {(canUndo: boolean, restored: Restored) => HTMLElement[]}
 */
export function backups(canUndo, restored) {
  const told = el("p", { role: "status" });
  const picker = el("input", { type: "file", accept: ".zip,application/zip", hidden: true });
  /** @type {(route: string, body: object, success: string) => Promise<void>} */
  const restore = async (route, body, success) => {
    told.textContent = "One moment.";
    const { status, data } = await askAsParent(route, body);
    if (status === 200) restored(data, success);
    else told.textContent = data.error;
  };
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Clear the picker, so that the same file can be picked again.
    picker.value = "";
    if (!file) return;
    if (file.size > MOST_MEGABYTES * 1024 * 1024) {
      told.textContent = `${file.name} is too big to be a backup. Nothing was changed.`;
      return;
    }
    const route = `setup/restore?name=${encodeURIComponent(file.name)}`;
    restore(route, file, `Everything in ${file.name} is back.`);
  });
  const undo = () => restore("setup/restore/undo", {}, "It is as it was before.");
  return [
    el("h3", {}, "Backup"),
    el("p", {}, "A backup has your settings, players, saved games and all that you have made."),
    el(
      "div",
      { class: "row" },
      button(drawIcon("keep"), "Download a backup", () => download(told)),
      button(drawIcon("bring_back"), "Restore a backup", () => picker.click()),
      canUndo && button(drawIcon("undo"), "Undo the last restore", undo),
      picker,
    ),
    told,
  ];
}
