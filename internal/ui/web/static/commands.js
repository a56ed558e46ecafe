// Sends each form[data-command] to the daemon, which may answer with a question to ask first.
//
// A form is marked data-edited from the first keystroke until the daemon has
// taken it, and live updates leave its fields alone for that long.

import { one, onClick, words } from "./dom.js";
import { follow } from "./live.js";
import { basedOn, fieldAt, structureOf } from "./loot.js";
import { confirmed } from "./taps.js";
import { hush, tell } from "./toast.js";

/** @typedef {Record<string, string | number | boolean | import("./loot.js").Structure | undefined>} Command */
/** @typedef {import("./toast.js").Outcome} Outcome */

/**
 * A field's name is its name in the command. Numbers of one name add up, each times its data-unit.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @returns {Command}
 */
function commandOf(form, button) {
  /** @type {Command} */
  const command = { name: form.dataset.command };
  if ("draft" in form.dataset) return { ...command, structure: structureOf(form), based_on: JSON.parse(basedOn(form).value) };
  for (const field of form.elements) {
    if (field instanceof HTMLInputElement && field.type === "number") {
      command[field.name] = Number(command[field.name] ?? 0) + Number(field.value) * Number(field.dataset.unit ?? 1);
    } else if (field instanceof HTMLInputElement && field.type === "checkbox") command[field.name] = field.checked;
    else if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) command[field.name] = field.value;
    else if (field === button && field instanceof HTMLButtonElement && field.name) command[field.name] = true;
  }
  return command;
}

/**
 * @param {HTMLFormElement} form
 * @param {Command} command
 * @param {string} [period] that of the question that was confirmed
 * @returns {Promise<Outcome | null>} null if the host thought better of it
 */
async function send(form, command, period) {
  const query = new URLSearchParams({ language: document.documentElement.lang, ...(period !== undefined && { confirmed: period }) });
  /** @type {Outcome} */
  const outcome = await fetch(`${form.getAttribute("action") ?? "/press"}?${query}`, { method: "POST", body: JSON.stringify(command) })
    .then((response) => (response.status === 401 ? { refused: true, text: words("expired") } : response.json()))
    .catch(() => ({ refused: true, text: words("lost") }));
  if (!outcome.question) return outcome;
  return (await confirmed(outcome.question)) ? send(form, command, outcome.period ?? "") : null;
}

/**
 * Says what is wrong with the first field that cannot be sent, in the page's language rather than the browser's.
 * @param {HTMLFormElement} form
 * @returns {boolean} whether there is one
 */
function objects(form) {
  const field = form.querySelector(":is(input, select):invalid");
  if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) return false;
  const bounds = words("number").replace(/\{(min|max)\}/g, (_, bound) => field.getAttribute(bound) ?? "");
  const { customError, valueMissing, badInput } = field.validity;
  const text = customError ? field.validationMessage : valueMissing && !badInput ? words("missing") : bounds;
  tell({ refused: true, text, situation: words("situation") }, [field]);
  return true;
}

/**
 * @param {HTMLFormElement} form
 * @param {Outcome} outcome
 */
function report(form, outcome) {
  const fields = (outcome.fields ?? []).flatMap((path) => fieldAt(form, path) ?? []);
  if (outcome.refused || !("quiet" in form.dataset)) tell(outcome, fields);
}

/** The changes of count that are on their way. They go in order, and before any other command. */
let counting = Promise.resolve();

/**
 * @param {HTMLFormElement} form
 * @param {Command} command
 */
function count(form, command) {
  hush();
  const turn = (counting = counting.then(async () => {
    const outcome = await send(form, command);
    if (outcome) report(form, outcome);
    if (turn === counting) release(...document.querySelectorAll("[data-stepper]"));
  }));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function submit(form, button) {
  if (form.hasAttribute("aria-busy") || button?.matches("[aria-disabled=true], [aria-pressed=true]") || objects(form)) return;
  hush();
  const command = commandOf(form, button);
  form.setAttribute("aria-busy", "true");
  await counting;
  const outcome = await send(form, command);
  form.removeAttribute("aria-busy");
  if (!outcome) return;
  if (outcome.then && outcome.then !== location.pathname) {
    sessionStorage.setItem("outcome", JSON.stringify(outcome));
    return location.assign(outcome.then);
  }
  const editedSince = JSON.stringify(commandOf(form, button)) !== JSON.stringify(command);
  if (!outcome.refused && command.structure) basedOn(form).value = JSON.stringify(command.structure);
  if (outcome.refused || (command.structure && editedSince)) follow();
  else release(form);
  report(form, outcome);
}

/**
 * Hands forms' fields back to the live updates.
 * @param {...Element} forms
 */
function release(...forms) {
  for (const form of forms) {
    // Discard goes with the edits, and must not take the focus with it.
    if (form.querySelector("[data-discard]:focus")) one(".primary", HTMLElement, form).focus();
    form.removeAttribute("data-edited");
    for (const select of form.querySelectorAll("select")) select.selectedIndex = 0;
  }
  follow();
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
    if (!("stepper" in form.dataset)) submit(form, event.submitter);
  });
  document.addEventListener("input", ({ target }) => target instanceof Element && target.closest("form")?.setAttribute("data-edited", ""));
  document.addEventListener("change", ({ target }) => {
    const form = formOf(target);
    if (form && "stepper" in form.dataset && !objects(form)) count(form, commandOf(form, null));
  });
  // A step is sent as a step, so that quick clicks add up whatever the page shows meanwhile.
  onClick("[data-step]", (button) => {
    const [form, by] = [/** @type {HTMLFormElement} */ (formOf(button)), Number(button.dataset.step)];
    one("[name=count]", HTMLInputElement, form).stepUp(by);
    form.setAttribute("data-edited", "");
    count(form, { ...commandOf(form, null), count: undefined, by });
  });
  onClick("[data-discard]", (button) => {
    hush();
    release(/** @type {HTMLFormElement} */ (formOf(button)));
  });

  // The answer to a command that led to this page.
  const carried = sessionStorage.getItem("outcome");
  sessionStorage.removeItem("outcome");
  if (carried) tell(JSON.parse(carried));
}
