// The ontology: a searchable tree, and one concept beside it.
import { get } from "../api.js";
import { el, hint, languageName, loaded, plural, put, showLoaded, table } from "../dom.js";
import { conceptLink, documentLink, href, queryForm } from "../links.js";
import { neighbourhood } from "./neighbours.js";

export async function ontologyView(parameters) {
  const loadedOntologies = await get("ontologies");
  if (!loadedOntologies.length) return [el("h1", {}, "No ontology"), hint("Start the server with --ontology FILE.")];
  const [q, id] = [parameters.get("q"), parameters.get("concept")];
  const named = loadedOntologies.filter(({ name }) => name === parameters.get("ontology"));
  const candidates = named.length ? named : loadedOntologies;
  // A link from a search result names the concept and not its ontology.
  const lookups = id ? candidates.map(({ name }) => get("concept", { concept: id, ontology: name })) : [[]];
  const [concept] = await Promise.any(lookups).catch((failed) => Promise.reject(failed.errors[0]));
  const info = candidates.find(({ name }) => name === concept?.ontology) ?? candidates[0];
  const ontology = info.name;
  const tree = { ontology, q, concept };
  const nav = el("nav", { class: "tree", "aria-label": "Concepts" }, await level({ query: q }, tree));
  requestAnimationFrame(() => centre(nav));
  return [
    el("h1", {}, "Ontology"),
    loadedOntologies.length > 1 && el("ul", { class: "chips" }, loadedOntologies.map(({ name }) =>
      el("li", {}, el("a", { href: href("ontology", { ontology: name }), "aria-current": name === ontology && "true" }, name)))),
    queryForm("ontology", { label: "A term, in any language", action: "Find", value: q, keep: { ontology } }),
    el("div", { class: "with-side wide-side" },
      nav,
      concept ? details(concept) : hint(`${ontology} has ${plural(info.concepts, "concept")}. Choose one to see its neighbours, labels and documents.`)),
  ];
}

function centre(nav) {
  const top = (node) => node.getBoundingClientRect().top;
  const current = nav.querySelector("[aria-current]");
  if (current) nav.scrollTop = top(current) - top(nav) - nav.clientHeight / 2;
}

async function level(wanted, tree) {
  const nodes = await get("concepts", { ...wanted, ontology: tree.ontology });
  if (!nodes.length) return hint("No concept has that in its labels.");
  return el("ul", {}, await Promise.all(nodes.map((node) => branch(node, tree))));
}

async function branch(node, tree) {
  const target = href("ontology", { concept: node.id, ontology: tree.ontology, q: tree.q });
  const link = el("a", { href: target, dir: "auto", "aria-current": node.id === tree.concept?.id && "true" }, node.label);
  if (!node.child_count) return el("li", {}, link);
  const below = el("div");
  const children = () => level({ parent: node.id }, { ...tree, concept: onPath ? tree.concept : null });
  const onPath = !tree.q && tree.concept?.path.some(({ id }) => id === node.id);
  const onclick = () => {
    toggle.ariaExpanded = String(toggle.ariaExpanded !== "true");
    showLoaded(below, async () => toggle.ariaExpanded === "true" && children());
  };
  const toggle = el("button", { "aria-expanded": String(Boolean(onPath)), "aria-label": `Narrower than ${node.label}`, onclick });
  if (onPath) put(below, await children());
  return el("li", {}, toggle, link, " ", el("span", { class: "hint" }, String(node.descendant_count)), below);
}

function details(concept) {
  const labels = Map.groupBy(concept.labels, ({ language }) => language);
  const rows = [...labels].map(([language, written]) =>
    [languageName(language) || "Any", written.map(({ text }) => text).join("; ")]);
  return el("article", { class: "concept" },
    hint(concept.path.map((node) => [conceptLink(node, concept.ontology), " › "])),
    el("h2", { dir: "auto" }, concept.label),
    Object.entries(concept.definitions).map(([lang, text]) => el("p", { class: "prose", dir: "auto", lang }, text)),
    neighbourhood(concept),
    table(["Language", "Labels"], rows),
    el("h3", {}, "Documents"),
    loaded(() => documents(concept)));
}

async function documents({ id: concept }) {
  const entries = await get("documents", { concept, limit: 10 });
  if (!entries.length) return hint("No document in the library mentions it.");
  return [
    el("ul", { class: "sources" }, entries.map((entry) => el("li", {}, documentLink(entry)))),
    el("a", { href: href("library", { concept }) }, "Search among them"),
  ];
}
