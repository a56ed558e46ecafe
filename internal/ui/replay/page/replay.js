// Animates a replay. The page is already written, in both languages; what it
// shows is a function of `view` alone, so scrubbing and playing are one thing.

/**
 * The types of film.go.
 * @typedef {[at: number, x: number, y: number, teleported: number]} Point
 * @typedef {{at: number, name: string, camp: string, shape: string, tint: string, glyph: string, class: string, mask: string, alive: boolean}} State
 * @typedef {{seat: number, states: State[], track: Point[]}} Actor
 * @typedef {{at: number, clock: number, kind: string, seat: number, target: number, square: string, until?: number}} Cue
 * @typedef {{length: number, decided: number, actors: Actor[], cues: Cue[]}} Film
 */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T}
 */
function one(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} id */
const part = (id) => one(`#${id}`, HTMLElement);

/** @type {(element: Element, name: string) => number} */
const numberIn = (element, name) => Number(element.getAttribute(`data-${name}`));

/** @type {Film} */
const film = JSON.parse(part("film").textContent ?? "");
const side = 100;
const tailSeconds = 45;

const view = {
  time: 0,
  // The move that was picked, since several can share a time. With -1 it is the last one so far.
  picked: -1,
  playing: false,
  begun: false,
  // The slowest speed that shows the whole game in two and a half minutes.
  speed: [5, 15, 30, 60].find((speed) => film.length / speed <= 150) ?? 120,
  followed: 0,
  names: !matchMedia("(max-width: 40rem)").matches,
  paths: false,
};

// Where things are at a time

/**
 * Returns the index of the last item at or before a time, or -1.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} timeOf
 * @param {number} time
 */
function indexAt(items, timeOf, time) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(items[middle]) <= time) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** @type {(actor: Actor) => State} */
const stateOf = ({ states }) => states[Math.max(indexAt(states, (s) => s.at, view.time), 0)];

/** @type {(track: Point[], time: number) => number} */
const stepAt = (track, time) => Math.max(indexAt(track, (p) => p[0], time), 0);

/**
 * @param {Actor} actor
 * @param {number} time
 * @returns {Point | undefined}
 */
function spotOf(actor, time) {
  if (!actor.track.length) return undefined;
  const step = stepAt(actor.track, time);
  const [from, to] = [actor.track[step], actor.track[step + 1]];
  if (!to || time <= from[0]) return from;
  const share = (time - from[0]) / (to[0] - from[0]);
  return [time, from[1] + (to[1] - from[1]) * share, from[2] + (to[2] - from[2]) * share, to[3]];
}

/** Returns where to draw each seat now. The living who stand together are nudged apart, so that each can be seen. */
function placePieces() {
  const [room, passes] = [34, 8];
  /** @type {Map<number, Point>} */
  const places = new Map();
  /** @type {Point[]} */
  const living = [];
  for (const actor of film.actors) {
    const spot = spotOf(actor, view.time);
    if (!spot) continue;
    /** @type {Point} */
    const place = [...spot];
    places.set(actor.seat, place);
    if (stateOf(actor).alive) living.push(place);
  }
  for (let pass = 0; pass < passes; pass++) {
    living.forEach((a, i) => {
      for (const b of living.slice(0, i)) {
        const [dx, dy] = a[1] === b[1] && a[2] === b[2] ? [Math.sin(i), Math.cos(i)] : [a[1] - b[1], a[2] - b[2]];
        const push = Math.max(room / Math.hypot(dx, dy) - 1, 0) / 2;
        [a[1], a[2], b[1], b[2]] = [a[1] + dx * push, a[2] + dy * push, b[1] - dx * push, b[2] - dy * push];
      }
    });
  }
  return places;
}

/**
 * Returns an actor's way between two times as SVG paths: what was walked, and the teleports.
 * @param {Actor} actor
 * @param {number} since
 * @param {number} until
 */
function wayOf(actor, since, until) {
  const [start, end] = [spotOf(actor, since), spotOf(actor, until)];
  if (!start || !end) return { walk: "", leaps: "" };
  /** @param {Point} point */
  const xy = (point) => `${Math.round(point[1] * 10) / 10} ${Math.round(point[2] * 10) / 10}`;
  let [walk, leaps, last] = [`M${xy(start)}`, "", start];
  for (const point of [...actor.track.slice(stepAt(actor.track, since) + 1, stepAt(actor.track, until) + 1), end]) {
    if (point[3]) leaps += `M${xy(last)}L${xy(point)}`;
    walk += (point[3] ? "M" : "L") + xy(point);
    last = point;
  }
  return { walk, leaps };
}

/** @param {Cue} cue */
const concerns = (cue) => !view.followed || !cue.seat || cue.seat === view.followed || cue.target === view.followed;

const lastMove = () => film.cues.findLastIndex((cue) => cue.at <= view.time && concerns(cue));
const currentMove = () => (view.picked >= 0 && concerns(film.cues[view.picked]) ? view.picked : lastMove());

/** @param {number} seconds */
function clockText(seconds) {
  const text = new Date(Math.max(seconds, 0) * 1000).toISOString().slice(11, 19);
  return seconds < 3600 ? text.slice(3) : text.replace(/^0/, "");
}

// Drawing

/**
 * @param {Element} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Actor} actor
 * @param {Point | undefined} spot
 */
function drawActor(actor, spot) {
  const state = stateOf(actor);
  const followed = actor.seat === view.followed;
  const piece = one(`#piece-${actor.seat}`, SVGGElement);
  if (spot) {
    piece.removeAttribute("visibility");
    piece.setAttribute("transform", `translate(${spot[1].toFixed(1)} ${spot[2].toFixed(1)})`);
  }
  // The captured lie under the living.
  if (!state.alive && !piece.classList.contains("taken")) piece.parentNode?.prepend(piece);
  piece.classList.toggle("taken", !state.alive);
  piece.classList.toggle("masked", state.mask !== "");
  piece.classList.toggle("followed", followed);
  one(".token", SVGGElement, piece).setAttribute("class", `token ${state.class}`);
  one(".token path", SVGElement, piece).setAttribute("d", state.shape);
  setText(one(".glyph", SVGElement, piece), state.glyph);
  setText(one(".mask .glyph", SVGElement, piece), state.mask);
  for (const name of piece.querySelectorAll(".label, title")) setText(name, state.name);

  const path = one(`#path-${actor.seat}`, SVGGElement);
  const { walk, leaps } = wayOf(actor, followed || view.paths ? 0 : view.time - tailSeconds, view.time);
  path.setAttribute("class", `path ${state.tint} ${followed ? "followed" : ""}`);
  for (const line of path.children) line.setAttribute("d", line.matches(".leaps") ? leaps : walk);
}

/** @typedef {{x: number, y: number, w: number, h: number}} Box a centre, and half its width and height */

/** @type {(a: Box, b: Box) => number} */
const overlap = (a, b) => Math.max(a.w + b.w - Math.abs(a.x - b.x), 0) * Math.max(a.h + b.h - Math.abs(a.y - b.y), 0);

/**
 * Puts each name on the side of its piece where it covers the least, and keeps it on the board.
 * @param {Map<number, Point>} places
 */
function placeNames(places) {
  const [frame, stay] = [30, 40]; // a name may lie on the frame; it changes sides only to cover this much less
  const shown = film.actors.flatMap((actor) => {
    const [place, label] = [places.get(actor.seat), one(`#piece-${actor.seat} .label`, SVGTextElement)];
    const { width, height } = label.getBBox();
    return place ? [{ label, alive: stateOf(actor).alive, x: place[1], y: place[2], w: width / 2 + 2, h: height / 2 }] : [];
  });
  const radius = 21 * (Number(getComputedStyle(one("#board", SVGSVGElement)).getPropertyValue("--size")) || 0.9);
  /** @type {Box[]} */
  const taken = shown.filter(({ alive }) => alive).map(({ x, y }) => ({ x, y, w: radius, h: radius }));
  for (const { label, alive, x, y, w, h } of shown) {
    const [across, down] = [radius + w, radius + Math.max(h, 9)];
    const choices = [[0, down], [0, -down], [across, 0], [-across, 0], [w, down], [-w, down], [w, -down], [-w, -down]].map(([dx, dy], i) => {
      const box = { x: Math.min(Math.max(x + dx, w - frame), 8 * side + frame - w), y: Math.min(Math.max(y + dy, h - frame), 8 * side + frame - h), w, h };
      return { i, box, cost: taken.reduce((sum, other) => sum + overlap(box, other), 0) + (label.dataset.side === String(i) ? 0 : stay) + i };
    });
    const { i, box } = choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best));
    label.dataset.side = String(i);
    label.setAttribute("x", (box.x - x).toFixed(1));
    label.setAttribute("y", (box.y - y).toFixed(1));
    if (alive) taken.push(box);
  }
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/**
 * Lights squares, and draws rings and lines, for the moves that have just happened.
 * @param {Map<number, Point>} places
 */
function drawEffects(places) {
  const lights = [];
  const effects = [];
  const fade = view.speed * 1.5;
  for (const cue of film.cues) {
    const age = Math.max(view.time - (cue.until ?? cue.at), 0) / fade;
    if (cue.at > view.time || age >= 1) continue;
    const look = { class: cue.kind, opacity: 1 - age };
    if (cue.square && (cue.kind === "capture" || cue.kind === "reveal")) {
      const [x, y] = [(cue.square.charCodeAt(0) - "a".charCodeAt(0)) * side, (Number(cue.square[1]) - 1) * side];
      lights.push(shape("rect", { ...look, x, y, width: side, height: side, "fill-opacity": 0.55 }));
    }
    const [from, to] = [places.get(cue.seat), places.get(cue.target)];
    if (from) effects.push(shape("circle", { ...look, cx: from[1], cy: from[2], r: 28 + 45 * age }));
    if (from && to) effects.push(shape("line", { ...look, x1: from[1], y1: from[2], x2: to[1], y2: to[2] }));
  }
  one("#lights", SVGGElement).replaceChildren(...lights);
  one("#effects", SVGGElement).replaceChildren(...effects);
}

function drawMoves() {
  const list = part("moves");
  const rows = [...list.querySelectorAll("li")];
  const current = currentMove();
  const key = `${current} ${view.followed}`;
  if (list.dataset.shown === key) return;
  list.dataset.shown = key;
  rows.forEach((row, i) => {
    row.hidden = !concerns(film.cues[i]);
    row.classList.toggle("ahead", i > current);
    one("button", HTMLElement, row).ariaCurrent = i === current ? "step" : null;
  });
  const row = rows[current];
  list.scrollTop = row ? row.offsetTop - (list.clientHeight - row.clientHeight) / 2 : 0;
  part("caption").replaceChildren(...(row ? one("button", HTMLElement, row).cloneNode(true).childNodes : []));
}

function drawTransport() {
  // The host can move the game clock, so it is counted from the last move.
  const last = film.cues[indexAt(film.cues, (cue) => cue.at, view.time)] ?? { at: 0, clock: 0 };
  const clock = clockText(Math.floor(last.clock + view.time - Math.floor(last.at)));
  setText(part("clock"), clock);
  const slider = one("#time", HTMLInputElement);
  slider.valueAsNumber = view.time;
  slider.ariaValueText = clock;
  slider.parentElement?.style.setProperty("--played", String(view.time / (film.length || 1)));
  const play = part("play");
  play.classList.toggle("playing", view.playing);
  play.ariaLabel = (view.playing ? play.dataset.pause : play.dataset.play) ?? "";
  for (const camp of document.querySelectorAll("[data-camp]")) {
    const alive = film.actors.map(stateOf).filter((state) => state.camp === camp.getAttribute("data-camp") && state.alive).length;
    setText(one("b", HTMLElement, camp), String(alive));
    camp.classList.toggle("out", alive === 0);
  }
}

function draw() {
  const board = one("#board", SVGSVGElement);
  board.classList.toggle("named", view.names);
  board.classList.toggle("following", view.followed !== 0);
  part("begin").hidden = view.begun;
  part("verdict").hidden = !view.begun || view.time < film.decided;
  const places = placePieces();
  for (const actor of film.actors) drawActor(actor, places.get(actor.seat));
  placeNames(places);
  drawEffects(places);
  drawMoves();
  drawTransport();
}

/** Sets up a page that has just been loaded or changed language. */
function setUp() {
  one("#speed", HTMLSelectElement).value = String(view.speed);
  one("#follow", HTMLSelectElement).value = String(view.followed);
  one("#names", HTMLInputElement).checked = view.names;
  one("#paths", HTMLInputElement).checked = view.paths;
  for (const thumb of document.querySelectorAll(".thumb")) {
    const [seat, from, until] = ["seat", "from", "until"].map((name) => numberIn(thumb, name));
    const actor = film.actors.find((a) => a.seat === seat);
    if (actor) one("path", SVGElement, thumb).setAttribute("d", wayOf(actor, from, until).walk);
  }
  document.title = `${one("h1", HTMLElement).textContent} · Chess UHC`;
  // The result goes on the half of the board where the last capture is not.
  const finish = film.cues.findLast((cue) => cue.kind === "capture");
  part("verdict").classList.toggle("low", Number(finish?.square[1]) <= 4);
  draw();
}

// Controls

let animation = 0;

/** @param {boolean} playing */
function setPlaying(playing) {
  cancelAnimationFrame(animation);
  view.playing = playing;
  if (playing && view.time >= film.length) view.time = 0;
  let before = performance.now();
  const frame = () => {
    const now = performance.now();
    // A tab that was hidden carries on from where it was.
    seek(view.time + (Math.min(now - before, 250) / 1000) * view.speed);
    before = now;
    if (view.playing) animation = requestAnimationFrame(frame);
  };
  frame();
}

/**
 * @param {number} time
 * @param {number} picked
 */
function seek(time, picked = -1) {
  view.time = Math.min(Math.max(time, 0), film.length);
  view.picked = picked;
  view.begun = true;
  view.playing &&= view.time < film.length;
  part("shared").hidden = true;
  draw();
  keepAddress();
}

/** @param {number} time */
function stopAt(time, picked = -1) {
  cancelAnimationFrame(animation);
  view.playing = false;
  seek(time, picked);
}

/** @type {(move: number, otherwise?: number) => void} */
const pick = (move, otherwise = 0) => stopAt(film.cues[move]?.at ?? otherwise, move);
const toggle = () => (view.playing ? stopAt(view.time) : setPlaying(true));
const next = () => pick(film.cues.findIndex((cue, i) => i > currentMove() && concerns(cue)), film.length);

function previous() {
  const current = currentMove();
  pick(film.cues.findLastIndex((cue, i) => concerns(cue) && (i < current || (i === current && cue.at < view.time))));
}

/** @param {number} seat */
function follow(seat) {
  view.followed = seat;
  one("#follow", HTMLSelectElement).value = String(seat);
  draw();
}

/**
 * Hands a preference to the dashboard, if that is what serves the page.
 * @param {"language" | "theme"} name
 * @param {string} value
 */
function prefer(name, value) {
  if (document.querySelector("#back")) document.cookie = `chessuhc_${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

/** @param {string} language */
function switchLanguage(language) {
  const [story, other] = [part("story"), one("#other", HTMLTemplateElement).content];
  const shown = [...story.childNodes];
  story.replaceChildren(other);
  other.append(...shown);
  document.documentElement.lang = language;
  prefer("language", language);
  setUp();
  part("language").focus();
}

function switchTheme() {
  const root = document.documentElement.dataset;
  const dark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.theme = dark ? "light" : "dark";
  prefer("theme", root.theme);
}

// The address

/** The address of what is shown. A film that is playing is at no one time. */
function address() {
  const url = new URL(location.href);
  const move = view.picked >= 0 && view.picked !== lastMove() ? `&move=${view.picked}` : "";
  url.hash = view.playing ? "" : `t=${Math.ceil(view.time * 100 - 1e-6) / 100}${move}`;
  return url.href;
}

let resting = false;

/** Keeps the address true, no more often than browsers allow. */
function keepAddress() {
  if (resting || location.href === address()) return;
  history.replaceState(null, "", address());
  resting = true;
  setTimeout(() => ((resting = false), keepAddress()), 350);
}

function readAddress() {
  const asked = /^#t=(\d+(?:\.\d+)?)(?:&move=(\d+))?$/.exec(location.hash);
  if (!asked) return;
  const [time, move] = [Number(asked[1]), Number(asked[2])];
  stopAt(time, Math.abs(film.cues[move]?.at - time) < 0.02 ? move : -1);
}

async function share() {
  stopAt(view.time, view.picked);
  const [box, field] = [part("shared"), one("#shared input", HTMLInputElement)];
  field.value = address();
  // A page has no clipboard over plain HTTP, so the address is also there to be copied by hand.
  const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  const note = one("span", HTMLElement, box);
  setText(note, (copied ? note.dataset.copied : note.dataset.copy) ?? "");
  box.hidden = false;
  if (!copied) field.select();
}

// Events

/** @type {Record<string, (clicked: Element) => void>} */
const clicks = {
  "#begin": () => (setPlaying(true), part("play").focus({ preventScroll: true })),
  "#play": toggle,
  "#previous": previous,
  "#next": next,
  "#share": share,
  "#theme": switchTheme,
  "#language": (button) => switchLanguage(button.getAttribute("lang") ?? ""),
  "[data-move]": (move) => pick(numberIn(move, "move")),
  ".piece": (piece) => follow(piece.matches(".followed") ? 0 : numberIn(piece, "seat")),
  ".thumb": (thumb) => {
    follow(numberIn(thumb, "seat"));
    stopAt(numberIn(thumb, "until"));
    part("play").focus({ preventScroll: true });
    scrollTo({ top: 0 });
  },
};

/** @type {Record<string, () => void>} */
const keys = { " ": toggle, k: toggle, j: previous, l: next, arrowleft: () => seek(view.time - 10), arrowright: () => seek(view.time + 10) };

document.addEventListener("click", ({ target }) => {
  for (const [selector, handle] of Object.entries(clicks)) {
    const clicked = target instanceof Element && target.closest(selector);
    if (clicked) return handle(clicked);
  }
});

// A control keeps its own keys only for someone who reached it with Tab.
let tabbing = false;
document.addEventListener("pointerdown", () => (tabbing = false));
document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  tabbing ||= key === "tab";
  const owner = key === " " ? "select, button, summary, [type=checkbox]" : "select";
  const taken = tabbing && event.target instanceof Element && event.target.matches(owner);
  if (taken || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(keys, key)) return;
  event.preventDefault();
  keys[key]();
});

document.addEventListener("input", ({ target }) => {
  if (target === part("time")) return seek(one("#time", HTMLInputElement).valueAsNumber);
  view.speed = Number(one("#speed", HTMLSelectElement).value);
  view.names = one("#names", HTMLInputElement).checked;
  view.paths = one("#paths", HTMLInputElement).checked;
  follow(Number(one("#follow", HTMLSelectElement).value));
});

addEventListener("hashchange", readAddress);
setUp();
readAddress();
