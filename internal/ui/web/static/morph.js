// Brings part of the page up to date in place, so that focus, scrolling, open
// sections and whatever the host is typing survive a live update.

/**
 * @param {Element} region
 * @param {string} html its new content
 */
export function morph(region, html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  const focused = document.activeElement;
  const around = [];
  for (let element = focused; element && region.contains(element); element = element.parentElement) around.push(element);
  morphChildren(region, holder.content);

  // If what had the focus is gone, the focus goes to the nearest thing that held it.
  const heir = around.find((element) => element.isConnected);
  if (heir instanceof HTMLElement && heir !== focused) {
    heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }
}

/**
 * Two nodes with the same key are the same thing at different times.
 * @param {Node} node
 */
function key(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("id") ?? node.getAttribute("data-key") ?? ""}`;
}

/**
 * @param {Element | DocumentFragment} parent
 * @param {Node} model
 */
function morphChildren(parent, model) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const child of parent.childNodes) {
    spare.set(key(child), [...(spare.get(key(child)) ?? []), child]);
  }
  const wanted = [...model.childNodes].map((fresh) => {
    const old = spare.get(key(fresh))?.shift();
    if (old) morphNode(old, fresh);
    return old ?? fresh;
  });
  for (const gone of [...spare.values()].flat()) gone.remove();

  // Moving an element takes its focus away, so text is moved around elements and never the reverse.
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node instanceof Element && node.parentNode === parent) {
      while (next && !(next instanceof Element)) next = next.nextSibling;
    }
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function morphNode(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.matches("[data-edited] [data-rows]")) return;
  // What has data-local is the scripts', but for the children that the daemon gives it.
  const [scripts, typed] = [old.hasAttribute("data-local"), old.matches("[data-edited] input")];
  if (!scripts) morphAttributes(old, fresh, typed ? [...local, "value", "checked"] : local);
  if (!scripts || fresh.hasChildNodes()) morphChildren(old, fresh);
  if (old instanceof HTMLTemplateElement && fresh instanceof HTMLTemplateElement) morphChildren(old.content, fresh.content);
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement && !typed) {
    if (old.value !== fresh.value) old.value = fresh.value;
    old.checked = fresh.checked;
  }
}

/** The attributes that the browser or the script sets, and the daemon knows nothing of. */
const local = ["open", "style", "tabindex", "data-edited", "aria-busy", "aria-invalid"];

/**
 * @param {Element} old
 * @param {Element} fresh
 * @param {string[]} kept
 */
function morphAttributes(old, fresh, kept) {
  for (const name of old.getAttributeNames()) {
    if (!kept.includes(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (!kept.includes(name) && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}
