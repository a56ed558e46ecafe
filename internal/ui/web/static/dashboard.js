// The dashboard's entry point. The daemon draws every page; scripts only keep
// it up to date and send the host's commands.

import { startCommands } from "./commands.js";
import { onClick } from "./dom.js";
import { follow, followSecrets } from "./live.js";
import { startLootEditor } from "./loot.js";

/**
 * Keeps a preference in a cookie, so that the daemon draws the next page with it.
 * @param {"language" | "theme"} name
 * @param {string} value
 */
function prefer(name, value) {
  document.cookie = `chessuhc_${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

onClick("#language", (button) => {
  prefer("language", button.lang);
  if (document.body.dataset.page) location.reload();
  else location.assign("/");
});

onClick("#theme", () => {
  const root = document.documentElement.dataset;
  const dark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.theme = dark ? "light" : "dark";
  prefer("theme", root.theme);
});

if (document.body.dataset.page) {
  startCommands();
  startLootEditor();
  onClick("#spoil", followSecrets);
  document.addEventListener("visibilitychange", follow);
  follow();
}
