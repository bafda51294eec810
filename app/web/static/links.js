// Every view's state is in its URL.
import { queryString } from "./api.js";
import { el } from "./dom.js";

export const href = (view, parameters = {}) => `#/${view}${queryString(parameters)}`;

export function go(view, parameters) {
  location.hash = href(view, parameters);
}

export const nameOf = (entry) => entry.title || entry.source || entry.id;

export const documentLink = (entry, span) =>
  el("a", { dir: "auto", href: href("document", { id: entry.key, at: span?.[0] }) }, nameOf(entry));

export const conceptLink = (concept, ontology) =>
  el("a", { dir: "auto", href: href("ontology", { concept: concept.id, ontology }) }, concept.label);

export const conceptChips = (concepts, ontology) =>
  concepts.length > 0 &&
  el("ul", { class: "chips", "aria-label": "Concepts" },
    concepts.map((concept) => el("li", {}, conceptLink(concept, ontology))));

// A form of one box, whose text becomes the view's parameter `q`.
export function queryForm(view, { label, action, value, keep = {} }) {
  const input = el("input", { type: "search", dir: "auto", value, placeholder: label, "aria-label": label });
  const onsubmit = (event) => {
    event.preventDefault();
    go(view, { ...keep, q: input.value.trim() });
  };
  return el("form", { class: "row query", role: "search", onsubmit }, input, el("button", { class: "primary" }, action));
}
