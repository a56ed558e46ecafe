// The dashboard's entry point. The daemon draws every page; scripts only keep
// it up to date and send the host's commands.

import { startCommands } from "./commands.js";
import { one, onClick, words } from "./dom.js";
import { follow, startLive } from "./live.js";
import { startLootEditor } from "./loot.js";
import { guardTaps } from "./taps.js";
import { hush, startToast, tell } from "./toast.js";

const { page } = document.body.dataset;
let language = document.documentElement.lang;
let method = "GET"; // the caster's secrets answer only to a POST

/**
 * Keeps a preference in a cookie, so that the daemon draws the next page with it.
 * @param {"language" | "theme"} name
 * @param {string} value
 */
function prefer(name, value) {
  document.cookie = `chessuhc_${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

// The next update brings the whole page in the other language, and leaves drafts and the caster's view as they are.
onClick("#language", (button) => {
  prefer("language", (language = button.lang));
  if (!page) return location.assign(location.pathname === "/login" ? "/" : location.pathname);
  hush();
  follow();
});

onClick("#theme", () => {
  const root = document.documentElement.dataset;
  const dark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.theme = dark ? "light" : "dark";
  prefer("theme", root.theme);
});

onClick("[data-copy]", async (button) => {
  const details = one("details", HTMLDetailsElement, button.parentElement ?? button);
  const address = one("a", HTMLAnchorElement, details);
  // A page has no clipboard over plain HTTP, so the address is then selected instead.
  if (await navigator.clipboard?.writeText(address.href).then(() => true, () => false)) return tell({ text: words("copied") });
  details.open = true;
  getSelection()?.selectAllChildren(address);
});

function fillIn() {
  document.documentElement.lang = words("language");
  document.title = words("title");
  for (const blank of document.querySelectorAll("[data-origin]:empty")) blank.textContent = location.origin;
}

if (page) {
  document.addEventListener("updated", fillIn);
  fillIn();
  guardTaps();
  startToast();
  startCommands();
  startLootEditor();
  onClick("#spoil", () => ((method = "POST"), follow()));
  startLive(() => {
    const query = new URLSearchParams(location.search); // the season's filter
    query.set("language", language);
    return new Request(`/live/${page}?${query}`, { method });
  });
}
