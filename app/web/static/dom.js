// Builds elements. A string is always a text node, so a document's words are never markup.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  return put(node, children);
}

export function put(node, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) if (child) fragment.append(child);
  node.replaceChildren(fragment);
  return node;
}

export const el = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, onclick, style) =>
  el("button", { type: "button", class: style, onclick }, label);

export const field = (label, control) => el("label", { class: "field" }, el("span", {}, label), control);

export const hint = (...children) => el("p", { class: "hint" }, children);

// Messages put commands and names between backticks.
export const withCode = (message) =>
  message.split(/`([^`]+)`/).map((piece, place) => (place % 2 ? el("code", {}, piece) : piece));

export const note = (message) => el("p", { class: "note" }, withCode(message));

export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const languageNames = new Intl.DisplayNames("en", { type: "language" });
export const languageName = (code) => (/^[a-z]{2,3}$/.test(code) ? languageNames.of(code) : code);

// By language, since an Arabic paragraph may well open with a Latin word.
export const direction = (language) => (["ar", "fa", "he", "ur"].includes(language) ? "rtl" : "auto");

export function table(header, rows) {
  const line = (tag, cells) => el("tr", {}, cells.map((cell) => el(tag, { dir: "auto" }, cell)));
  return el("div", { class: "table" },
    el("table", {}, el("thead", {}, line("th", header)), el("tbody", {}, rows.map((row) => line("td", row)))));
}

// Shows in `place` what `load` resolves to, or its error. Only the latest call for a place counts.
const latest = new WeakMap();
export async function showLoaded(place, load) {
  const turn = Symbol();
  latest.set(place, turn);
  place.setAttribute("aria-busy", "true");
  const content = await load().catch((error) => el("p", { class: "error", role: "alert" }, withCode(error.message)));
  if (latest.get(place) !== turn) return;
  place.removeAttribute("aria-busy");
  put(place, content);
}

export function loaded(load, attributes = {}) {
  const place = el("div", attributes);
  showLoaded(place, load);
  return place;
}
