// The structure editor: its rows, its chances, and its form as the API's JSON.

import { one, onClick } from "./dom.js";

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
      item: input(row, "item").value.trim(),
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
    const match = /^([a-z][\w:./-]*?):?\s+(\d+)$/i.exec(part.trim());
    if (!match) return null;
    levels[match[1].toLowerCase()] = Number(match[2]);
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
    high.setCustomValidity(high.valueAsNumber < low.valueAsNumber ? (form.dataset.badRange ?? "") : "");
  /** @param {Element} row */
  const weight = (row) => Math.max(input(row, "weight").valueAsNumber || 0, 0);
  const total = rows(form).reduce((sum, row) => sum + weight(row), 0);
  const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent", maximumFractionDigits: 1 });

  checkRange(input(form, "draws_min"), input(form, "draws_max"));
  for (const row of rows(form)) {
    checkRange(input(row, "min"), input(row, "max"));
    const enchantments = input(row, "enchantments");
    enchantments.setCustomValidity(parseEnchantments(enchantments.value) ? "" : (form.dataset.badEnchantments ?? ""));
    const share = total ? weight(row) / total : 0;
    const chance = one(".chance", HTMLElement, row);
    chance.textContent = percent.format(share);
    chance.style.setProperty("--share", `${share * 100}%`);
  }
}

export function startLootEditor() {
  const reviewAll = () => document.querySelectorAll("form").forEach((form) => "draft" in form.dataset && review(form));
  document.addEventListener("input", reviewAll);
  document.addEventListener("updated", reviewAll);
  reviewAll();

  /** @param {Element} form */
  const edited = (form) => form.dispatchEvent(new Event("input", { bubbles: true }));
  onClick("[data-add-row]", (button) => {
    const form = /** @type {HTMLFormElement} */ (button.closest("form"));
    const list = one("[data-rows]", HTMLElement, form);
    list.append(one("#new-row", HTMLTemplateElement).content.cloneNode(true));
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
