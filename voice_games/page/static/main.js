import { followArrowKeys } from "./arrows.js";
import { pair } from "./entry.js";
import { fit } from "./fitting.js";
import { follow, keepKey } from "./host.js";
import { guardPresses } from "./presses.js";
import { keepTime } from "./story.js";
import { showTable } from "./table.js";

function takeKeyFromAddress() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  keepKey("table", key);
  // So that it isn't on show on a television, or kept in the history.
  history.replaceState(null, "", "/");
}

takeKeyFromAddress();
addEventListener("hashchange", () => {
  takeKeyFromAddress();
  location.reload();
});
addEventListener("resize", fit);
guardPresses();
followArrowKeys();
follow(keepTime(showTable), pair);
