/**
 * Returns an element that the page is known to hold.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T}
 */
export function one(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * Handles clicks on whatever matches selector, now or after a live update.
 * @param {string} selector
 * @param {(clicked: HTMLElement) => void} handle
 */
export function onClick(selector, handle) {
  document.addEventListener("click", ({ target }) => {
    const clicked = target instanceof Element && target.closest(selector);
    if (clicked instanceof HTMLElement) handle(clicked);
  });
}

/**
 * Returns one of the texts that the daemon gives the scripts, in the page's language.
 * @param {string} name
 */
export const words = (name) => one("#words", HTMLElement).dataset[name] ?? "";
