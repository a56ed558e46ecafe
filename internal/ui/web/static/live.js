// Follows the page's server-sent events. It reads them with fetch rather than
// EventSource, because a stream with secrets answers only to a POST.

import { one, words } from "./dom.js";
import { morph } from "./morph.js";

const retryAfter = 2000;
/** The daemon sends something at least twice in this time, so a link that is silent for longer is dead. */
const silence = 12_000;

let following = new AbortController();
/** @type {() => Request} */
let request;

/** @param {() => Request} source asked for each time that the stream is opened */
export function startLive(source) {
  request = source;
  document.addEventListener("visibilitychange", follow);
  follow();
}

/** Starts afresh, so that no update older than this call is shown after it. */
export async function follow() {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  // A browser allows six connections to one host, so a hidden tab gives its own back.
  while (!signal.aborted && !document.hidden) {
    const reason = await listen(signal).catch(() => "");
    if (signal.aborted) return;
    warn(reason);
    await new Promise((resolve) => setTimeout(resolve, retryAfter));
  }
}

/** @param {string} reason */
function warn(reason) {
  const banner = one("#link", HTMLElement);
  banner.textContent = reason || words("lost");
  banner.hidden = false;
}

let watchdog = 0;

/** Gives the daemon another while to be heard. A phone that changes network is never told that its link is gone. */
function stayAlert() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => document.hidden || (warn(""), follow()), silence);
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<string>} why the stream ended, if the daemon said
 */
async function listen(signal) {
  stayAlert();
  const response = await fetch(request(), { signal });
  if (response.status === 401) return words("expired");
  if (!response.ok || !response.body) return (await response.json()).error;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  /** @type {Map<string, string>} */
  const regions = new Map();
  for (let pending = ""; ; ) {
    const { done, value } = await reader.read();
    if (done || signal.aborted) return "";
    stayAlert();
    const blocks = (pending + value).split("\n\n");
    pending = blocks.pop() ?? "";
    for (const block of blocks) {
      const name = field(block, "event: ");
      if (name === "failure") return field(block, "data: ");
      if (name) regions.set(name, field(block, "data: "));
      else show(regions); // a comment ends each update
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

/** @param {Map<string, string>} regions HTML by id; it is emptied */
function show(regions) {
  one("#link", HTMLElement).hidden = true;
  for (const [id, html] of regions) morph(one(`#${id}`, HTMLElement), html);
  if (regions.size) document.dispatchEvent(new Event("updated"));
  regions.clear();
}
