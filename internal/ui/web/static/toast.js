// Shows the answer to a command. A refusal stays until its cause may have gone.

import { one, onClick, words } from "./dom.js";

/**
 * The outcome of buttons.go.
 * @typedef {{text: string, refused?: boolean, warned?: boolean, fields?: string[], situation?: string,
 *   then?: string, question?: string, period?: string}} Outcome
 */

/** @type {Outcome | null} */
let shown = null;
let fading = 0;

/**
 * @param {Outcome} outcome
 * @param {HTMLElement[]} fields those at fault
 */
export function tell(outcome, fields = []) {
  hush();
  shown = outcome;
  const toast = one("#toast", HTMLElement);
  one("p", HTMLElement, toast).textContent = one("#spoken", HTMLElement).textContent = outcome.text;
  toast.classList.toggle("bad", outcome.refused === true);
  toast.hidden = !outcome.text;
  for (const field of fields) field.setAttribute("aria-invalid", "true");
  fields[0]?.focus();
  if (!outcome.refused && !outcome.warned) fading = setTimeout(hush, 6000);
}

export function hush() {
  clearTimeout(fading);
  shown = null;
  one("#toast", HTMLElement).hidden = true;
  for (const field of document.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
}

export function startToast() {
  const marked = () => document.querySelector("[aria-invalid]");
  onClick("#toast button", hush);
  document.addEventListener("input", ({ target }) => {
    // Either end of a range can mend it, so an edit unmarks its whole row.
    const row = target instanceof Element && target.closest("li, .row, .role");
    for (const field of row ? row.querySelectorAll("[aria-invalid]") : []) field.removeAttribute("aria-invalid");
    if (shown?.refused && !marked()) hush();
  });
  // A mistake in a draft is the draft's, whatever happens in the game.
  document.addEventListener("updated", () => {
    if (shown?.refused && shown.situation !== words("situation") && !marked()?.closest("[data-draft]")) hush();
  });
}
