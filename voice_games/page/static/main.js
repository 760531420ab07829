import { drawIcon } from "./art/icons.js";
import { button, byId } from "./dom.js";
import { pair } from "./entry.js";
import { follow, keepKey } from "./host.js";
import { openSetup } from "./setup.js";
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
byId("grown-ups").append(button(drawIcon("setup"), "Set-up", openSetup));
follow(showTable, pair);
