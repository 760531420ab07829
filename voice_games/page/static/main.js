import { followArrowKeys } from "./arrows.js";
import { pair, takeKeysFromTheLink } from "./entry.js";
import { keepBackInside } from "./forms.js";
import { follow } from "./host.js";
import { guardPresses } from "./presses.js";
import { openSetup } from "./setup.js";
import { paceNarration } from "./story.js";
import { showTable } from "./table.js";

/** Stores the link's key. A link with a one-time code, like the installer's, also opens set-up. */
function followTheLink() {
  if (takeKeysFromTheLink()) openSetup();
}

followTheLink();
addEventListener("hashchange", () => location.reload());
guardPresses();
followArrowKeys();
keepBackInside();
follow(paceNarration(showTable), pair);
