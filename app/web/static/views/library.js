// The catalogue and search, with facets.
import { call, get } from "../api.js";
import { button, el, hint, languageName, note, plural, showLoaded } from "../dom.js";
import { conceptChips, documentLink, go, href, nameOf, queryForm } from "../links.js";

const PAGE = 20;

export async function libraryView(parameters) {
  const q = parameters.get("q") ?? "";
  const offset = Number(parameters.get("offset"));
  const filters = {
    concept: parameters.getAll("concept"),
    language: parameters.get("language"),
    year: parameters.get("year"),
  };
  const [status, facets, entries] = await Promise.all([
    get("library"),
    get("facets", { ...filters, query: q }),
    get(q ? "search" : "documents", { ...filters, query: q, limit: PAGE, offset }),
  ]);
  if (!status.documents) return emptyLibrary();
  const state = { ...filters, q };
  const isFiltered = Object.values(filters).some((value) => value?.length);
  return [
    el("h1", {}, "Library"),
    queryForm("library", { label: 'Words, "a phrase", -excluded', action: "Search", value: q, keep: filters }),
    status.stale > 0 && note("The ontology has changed. Run `texminer library reindex`."),
    el("div", { class: "with-side" },
      el("aside", { class: "facets", "aria-label": "Filters" },
        isFiltered && el("a", { href: href("library", { q }) }, "Clear the filters"),
        facetList("Concept", facets.concepts, "concept", state),
        facetList("Language", facets.languages, "language", state),
        facetList("Year", facets.years, "year", state)),
      el("div", {}, results(entries, facets.documents), pager(state, offset, entries.length === PAGE && offset + PAGE < facets.documents))),
  ];
}

export function emptyLibrary() {
  const status = el("span", { role: "status" });
  const addExamples = () => showLoaded(status, () => call("POST", "examples").then(() => location.reload()));
  return el("div", { class: "narrow" },
    el("h1", {}, "The library is empty"),
    el("p", {}, el("a", { href: "#/" }, "Summarize a document"), " and add it, or run ",
      el("code", {}, "texminer add FOLDER"), " for many at once. Then you can search them, ask questions and describe terms."),
    el("div", { class: "row" }, button("Add the example reports", addExamples, "primary"), status));
}

function facetList(title, facets, name, state) {
  const item = ({ value, label, documents }) => {
    const chosen = [state[name]].flat().filter(Boolean);
    const isChosen = chosen.includes(value);
    const others = name === "concept" ? chosen.filter((each) => each !== value) : [];
    const target = href("library", { ...state, [name]: isChosen ? others : [...others, value] });
    return el("li", {}, el("a", { href: target, "aria-current": isChosen && "true" },
      el("bdi", {}, name === "language" ? languageName(value) : label), el("span", { class: "hint" }, String(documents))));
  };
  return facets.length > 0 && el("div", {}, el("h3", {}, title), el("ul", {}, facets.map(item)));
}

function results(entries, total) {
  if (!entries.length) return hint("No documents match. Try fewer words or filters.");
  const together = el("button", { disabled: true }, "Summarize the ticked together");
  const ticked = () => new FormData(form).getAll("ids");
  const onchange = () => (together.disabled = !ticked().length);
  const onsubmit = (event) => (event.preventDefault(), go("together", { ids: ticked() }));
  const form = el("form", { onchange, onsubmit },
    el("div", { class: "row spread" }, hint(plural(total, "document")), together),
    el("ul", { class: "hits" }, entries.map(result)));
  return form;
}

const result = (entry) =>
  el("li", {},
    el("input", { type: "checkbox", name: "ids", value: entry.key, "aria-label": `Tick ${nameOf(entry)}` }),
    el("div", {},
      el("h2", { dir: "auto" }, documentLink(entry, entry.span)),
      hint([entry.source, entry.year, languageName(entry.language)].filter(Boolean).join(" · ")),
      entry.snippet && el("p", { class: "prose", dir: "auto", lang: entry.language }, highlighted(entry)),
      conceptChips(entry.concepts.slice(0, 5))));

function highlighted({ snippet, highlights }) {
  const characters = Array.from(snippet);
  const cuts = [0, ...highlights.flat(), characters.length];
  return cuts.slice(1).map((end, place) => {
    const text = characters.slice(cuts[place], end).join("");
    return place % 2 ? el("mark", {}, text) : text;
  });
}

const pager = (state, offset, hasMore) =>
  el("nav", { class: "row spread", "aria-label": "Pages" },
    offset > 0 && el("a", { href: href("library", { ...state, offset: Math.max(offset - PAGE, 0) }) }, "Previous"),
    hasMore && el("a", { href: href("library", { ...state, offset: offset + PAGE }) }, "Next"));
