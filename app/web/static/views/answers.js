// Summaries made from the library: an answer, a term's description, and ticked documents together.
import { get } from "../api.js";
import { el, hint, plural } from "../dom.js";
import { go, queryForm } from "../links.js";
import { summaryPanel } from "../summary.js";
import { emptyLibrary } from "./library.js";

const page = (title, ...content) => el("div", { class: "narrow" }, el("h1", {}, title), content);

export async function askView(parameters) {
  const status = await get("library");
  if (!status.documents) return emptyLibrary();
  const question = parameters.get("q");
  const form = queryForm("ask", { label: "Your question", action: "Ask", value: question });
  if (!question) return page("Ask the library", form, hint("The answer quotes your documents, and each sentence opens its source."));
  const struck = parameters.getAll("struck");
  const added = await get("expand", { query: question, languages: status.languages });
  const kept = added.map(({ term }) => term).filter((term) => !struck.includes(term));
  const expansions = struck.length > 0 && ["", ...kept];
  return page("Ask the library", form,
    added.length > 0 && addedTerms(question, added, struck),
    summaryPanel({ controls: ["words"], fetch: (options) => get("ask", { ...options, question, expansions }) }));
}

function addedTerms(q, added, struck) {
  const chip = ({ term, of, origin }) => {
    const isStruck = struck.includes(term);
    const onclick = () => go("ask", { q, struck: isStruck ? struck.filter((each) => each !== term) : [...struck, term] });
    const title = `For “${of}”, from ${origin === "wordnet" ? "WordNet" : "the ontology"}`;
    return el("li", {}, el("button", { dir: "auto", title, "aria-pressed": String(isStruck), onclick }, term));
  };
  return el("details", { open: struck.length > 0 },
    el("summary", { class: "hint" }, `Also looking for ${plural(added.length, "related term")}`),
    hint("Click a term to strike it out."),
    el("ul", { class: "chips" }, added.map(chip)));
}

export async function describeView(parameters) {
  if (!(await get("library")).documents) return emptyLibrary();
  const term = parameters.get("q");
  return page("Describe a term",
    queryForm("describe", { label: "A term", action: "Describe", value: term }),
    term
      ? summaryPanel({ controls: ["words"], fetch: (options) => get("describe", { ...options, term }) })
      : hint("What your documents say of it: its definition, purpose, parts, history and more."));
}

export function togetherView(parameters) {
  const ids = parameters.getAll("ids");
  return page(`Summary of ${plural(ids.length, "document")}`,
    summaryPanel({ fetch: (options) => get("together", { ...options, ids }) }));
}
