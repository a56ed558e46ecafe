// Sends each form[data-command] to the JSON API, and shows the answer.
//
// A form is marked data-edited from the first keystroke until the daemon has
// taken it, and live updates leave its fields alone for that long.

import { one, onClick, reasonOf } from "./dom.js";
import { follow } from "./live.js";
import { structureOf } from "./loot.js";

/**
 * @typedef {{name: string, language: string, player: string, with: string, role: string, count: number,
 *   seconds: number, apply: boolean, undo: boolean, structure?: import("./loot.js").Structure}} Command
 * @typedef {{ok: boolean, text: string, lasting: boolean}} Outcome
 */

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @returns {Command}
 */
function commandOf(form, button) {
  const data = new FormData(form, button);
  /** @param {string} name */
  const text = (name) => String(data.get(name) ?? "");
  const name = button?.dataset.command ?? form.dataset.command ?? "";
  return {
    name,
    language: document.documentElement.lang,
    player: text("player"),
    with: text("with"),
    role: text("role"),
    count: Number(text("count")),
    seconds: Number(text("minutes")) * 60 + Number(text("seconds")),
    apply: data.has("apply"),
    undo: data.has("undo"),
    structure: name === "structure" ? structureOf(form) : undefined,
  };
}

/**
 * @param {Command} command
 * @returns {Promise<Outcome>}
 */
async function send(command) {
  try {
    const response = await fetch("/api/v1/commands", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(command),
    });
    if (!response.ok) return { ok: false, text: await reasonOf(response), lasting: true };
    /** @type {{message: string, warnings?: string[]}} */
    const { message, warnings = [] } = await response.json();
    return { ok: true, text: [message, ...warnings].join("\n").trim(), lasting: warnings.length > 0 };
  } catch {
    return { ok: false, text: one("#link", HTMLElement).dataset.lost ?? "", lasting: true };
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function submit(form, button) {
  if (form.hasAttribute("aria-busy")) return;
  const command = commandOf(form, button);
  const question = button?.dataset.confirm ?? form.dataset.confirm;
  if (question && !(await confirmed(question.replace("{player}", command.player).replace("{with}", command.with)))) return;

  form.setAttribute("aria-busy", "true");
  const outcome = await send(command);
  form.removeAttribute("aria-busy");

  const stepper = "stepper" in form.dataset;
  const editedSince = JSON.stringify(commandOf(form, null)) !== JSON.stringify({ ...command, undo: false });
  if (stepper && editedSince && outcome.ok) return form.requestSubmit();
  if (stepper || (outcome.ok && !("draft" in form.dataset && editedSince))) settle(form);
  if (outcome.ok && form.dataset.then) {
    sessionStorage.setItem("outcome", JSON.stringify(outcome));
    location.assign(form.dataset.then);
  } else if (!outcome.ok || !("quiet" in form.dataset)) {
    tell(outcome);
  }
}

/**
 * Hands a form's fields back to the live updates.
 * @param {HTMLFormElement} form
 */
function settle(form) {
  delete form.dataset.edited;
  for (const select of form.querySelectorAll("select")) select.selectedIndex = 0;
  follow();
}

/**
 * @param {string} question
 * @returns {Promise<boolean>}
 */
function confirmed(question) {
  const dialog = one("#confirm", HTMLDialogElement);
  one("#question", HTMLElement).textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

let fading = 0;

/** @param {Outcome} outcome */
function tell({ ok, text, lasting }) {
  const toast = one("#toast", HTMLElement);
  one("p", HTMLElement, toast).textContent = text;
  one("#spoken", HTMLElement).textContent = text;
  toast.classList.toggle("bad", !ok);
  toast.hidden = !text;
  clearTimeout(fading);
  if (!lasting) fading = setTimeout(() => (toast.hidden = true), 6000);
}

/** @param {EventTarget | null} target */
function formOf(target) {
  const form = target instanceof Element && target.closest("form[data-command]");
  return form instanceof HTMLFormElement ? form : null;
}

export function startCommands() {
  document.addEventListener("submit", (event) => {
    const form = formOf(event.target);
    if (!form) return;
    event.preventDefault();
    submit(form, event.submitter);
  });
  document.addEventListener("input", ({ target }) => formOf(target)?.setAttribute("data-edited", ""));
  document.addEventListener("change", ({ target }) => {
    const form = formOf(target);
    if (form && "stepper" in form.dataset) form.requestSubmit();
  });
  onClick("[data-step]", (button) => {
    const count = one("input[type=number]", HTMLInputElement, button.parentElement ?? button);
    count.stepUp(Number(button.dataset.step));
    for (const type of ["input", "change"]) count.dispatchEvent(new Event(type, { bubbles: true }));
  });
  onClick("[data-discard]", (button) => {
    const form = formOf(button);
    if (form) settle(form);
  });
  onClick("#toast button", () => (one("#toast", HTMLElement).hidden = true));

  // The answer to a command that led to this page.
  const carried = sessionStorage.getItem("outcome");
  sessionStorage.removeItem("outcome");
  if (carried) tell(JSON.parse(carried));
}
