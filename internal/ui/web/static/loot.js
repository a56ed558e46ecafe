// The structure editor: its rows, its chances, and its form as the API's JSON.

import { one, onClick, words } from "./dom.js";
import { morph } from "./morph.js";

/**
 * @typedef {{item: string, min: number, max: number, weight: number, enchantments: Record<string, number>}} LootEntry
 * @typedef {{id: string, enabled: boolean, announce: boolean, count: number,
 *   draws_min: number, draws_max: number, loot: LootEntry[]}} Structure
 */

/**
 * @param {ParentNode} within
 * @param {string} name
 */
const input = (within, name) => one(`[name="${name}"]`, HTMLInputElement, within);

/** @param {ParentNode} form */
const rows = (form) => [...form.querySelectorAll("[data-rows] > li")];

/**
 * The field that holds the structure as it was before the draft.
 * @param {HTMLFormElement} form
 */
export const basedOn = (form) => input(form, "based_on");

/**
 * Finds the field that a refusal names, such as "player" or "loot.2.item".
 * @param {HTMLFormElement} form
 * @param {string} path
 */
export function fieldAt(form, path) {
  const [name, row] = path.split(".").reverse();
  const field = (row ? rows(form)[Number(row)] : form)?.querySelector(`[name="${name}"]:not([type=hidden])`);
  return field instanceof HTMLElement ? field : null;
}

/** @param {string} name such as "Golden Apple" */
const idOf = (name) => name.trim().toLowerCase().replace(/\s+/g, "_");

/**
 * @param {HTMLFormElement} form
 * @returns {Structure}
 */
export function structureOf(form) {
  return {
    id: input(form, "structure").value,
    enabled: input(form, "enabled").checked,
    announce: input(form, "announce").checked,
    count: input(form, "count").valueAsNumber,
    draws_min: input(form, "draws_min").valueAsNumber,
    draws_max: input(form, "draws_max").valueAsNumber,
    loot: rows(form).map((row) => ({
      item: idOf(input(row, "item").value),
      min: input(row, "min").valueAsNumber,
      max: input(row, "max").valueAsNumber,
      weight: input(row, "weight").valueAsNumber,
      enchantments: parseEnchantments(input(row, "enchantments").value) ?? {},
    })),
  };
}

/**
 * @param {string} text such as "power 2, unbreaking 1"
 * @returns {Record<string, number> | null} null when it is not of that form
 */
function parseEnchantments(text) {
  /** @type {Record<string, number>} */
  const levels = {};
  for (const part of text.split(",").filter((p) => p.trim())) {
    const match = /^([a-z][\w:./ -]*?):?\s+(\d{1,9})$/i.exec(part.trim());
    if (!match) return null;
    levels[idOf(match[1])] = Number(match[2]);
  }
  return levels;
}

/**
 * Shows each row's chance per draw, and marks the fields that cannot be sent.
 * @param {HTMLFormElement} form
 */
function review(form) {
  /** @type {(low: HTMLInputElement, high: HTMLInputElement) => void} */
  const checkRange = (low, high) =>
    high.setCustomValidity(high.valueAsNumber < low.valueAsNumber ? words("range") : "");
  /** @param {Element} row */
  const weight = (row) => Math.max(input(row, "weight").valueAsNumber || 0, 0);
  const total = rows(form).reduce((sum, row) => sum + weight(row), 0);
  const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent", maximumFractionDigits: 1 });

  checkRange(input(form, "draws_min"), input(form, "draws_max"));
  for (const row of rows(form)) {
    checkRange(input(row, "min"), input(row, "max"));
    const enchantments = input(row, "enchantments");
    enchantments.setCustomValidity(parseEnchantments(enchantments.value) ? "" : words("enchantments"));
    const share = total ? weight(row) / total : 0;
    const chance = one(".chance", HTMLElement, row);
    chance.textContent = percent.format(share);
    chance.style.setProperty("--share", `${share * 100}%`);
  }
}

const blankRow = () => one("li", HTMLElement, one("#new-row", HTMLTemplateElement).content);

export function startLootEditor() {
  const reviewAll = () => document.querySelectorAll("form").forEach((form) => "draft" in form.dataset && review(form));
  document.addEventListener("input", reviewAll);
  document.addEventListener("updated", () => {
    // An update leaves a draft's rows alone, so they get their words from the blank one.
    for (const row of document.querySelectorAll("[data-edited] [data-rows] > li")) morph(row, blankRow().innerHTML);
    reviewAll();
  });
  reviewAll();

  /** @param {Element} form */
  const edited = (form) => form.dispatchEvent(new Event("input", { bubbles: true }));
  onClick("[data-add-row]", (button) => {
    const form = /** @type {HTMLFormElement} */ (button.closest("form"));
    const list = one("[data-rows]", HTMLElement, form);
    list.append(blankRow().cloneNode(true));
    one("li:last-child input", HTMLElement, list).focus();
    edited(form);
  });
  onClick("[data-remove-row]", (button) => {
    const form = /** @type {HTMLFormElement} */ (button.closest("form"));
    const next = button.closest("li")?.nextElementSibling;
    button.closest("li")?.remove();
    one(next ? "input" : "[data-add-row]", HTMLElement, next ?? form).focus();
    edited(form);
  });
  addEventListener("beforeunload", (event) => {
    if (document.querySelector("[data-draft][data-edited]")) event.preventDefault();
  });
}
