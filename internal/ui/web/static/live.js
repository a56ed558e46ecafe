// Follows the page's server-sent events. It reads them with fetch rather than
// EventSource, because the caster's stream answers only to a POST.

import { one, reasonOf } from "./dom.js";
import { morph } from "./morph.js";

const retryAfter = 2000;

let following = new AbortController();
let method = "GET";

/** Starts afresh, so that no update older than this call is shown after it. */
export async function follow() {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  const banner = one("#link", HTMLElement);
  // A browser allows six connections to one host, so a hidden tab gives its own back.
  while (!signal.aborted && !document.hidden) {
    const reason = await listen(signal).catch(() => "");
    if (signal.aborted) return;
    banner.textContent = reason || (banner.dataset.lost ?? "");
    banner.hidden = false;
    await new Promise((resolve) => setTimeout(resolve, retryAfter));
  }
}

/** Turns to the caster's view, until the page is left or reloaded. */
export function followSecrets() {
  method = "POST";
  follow();
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<string>} why the stream ended, if the daemon said
 */
async function listen(signal) {
  const response = await fetch(`/live/${document.body.dataset.page}`, { method, signal });
  if (!response.ok || !response.body) return reasonOf(response);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let pending = ""; ; ) {
    const { done, value } = await reader.read();
    if (done || signal.aborted) return "";
    const blocks = (pending + value).split("\n\n");
    pending = blocks.pop() ?? "";
    for (const block of blocks) {
      const name = field(block, "event: ");
      if (name === "failure") return field(block, "data: ");
      if (name) show(name, field(block, "data: "));
    }
  }
}

/**
 * @param {string} block one event
 * @param {string} prefix
 */
function field(block, prefix) {
  const lines = block.split("\n").filter((line) => line.startsWith(prefix));
  return lines.map((line) => line.slice(prefix.length)).join("\n");
}

/**
 * @param {string} id
 * @param {string} html
 */
function show(id, html) {
  one("#link", HTMLElement).hidden = true;
  morph(one(`#${id}`, HTMLElement), html);
  document.dispatchEvent(new Event("updated"));
}
