// Keeps a double tap from doing two things.

import { one } from "./dom.js";

/** A second tap this soon and this near is part of the first. */
const [soon, near] = [700, 24];

let last = { time: -Infinity, x: 0, y: 0, low: false, repeatable: false };

export function guardTaps() {
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const button = event.target instanceof Element && event.target.closest("button, a");
    if (!event.detail || !button) return; // a key makes a click with no detail
    // Steps and preferences are made to be repeated, but one may also lie under a Confirm that has just closed.
    const repeatable = button.matches("[data-step], .preferences *");
    const tap = { time: event.timeStamp, x: event.pageX, y: event.pageY, low: event.clientY > innerHeight / 2, repeatable };
    if ((repeatable && last.repeatable) || tap.time - last.time > soon || Math.hypot(tap.x - last.x, tap.y - last.y) > near) {
      last = tap;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("click", guard, { capture: true });
}

/**
 * Asks a question, on the half of the screen where the finger is not.
 * @param {string} question
 * @returns {Promise<boolean>}
 */
export function confirmed(question) {
  const dialog = one("#confirm", HTMLDialogElement);
  one("#question", HTMLElement).textContent = question.replaceAll(" ?", "\u00a0?"); // French spaces it
  dialog.style.marginBlock = last.low ? "1rem auto" : "auto 6rem";
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}
