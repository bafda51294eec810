// A stored document.
import { call, get } from "../api.js";
import { button, el, loaded, showLoaded } from "../dom.js";
import { documentLink, go, nameOf } from "../links.js";
import { reader } from "./reader.js";

export async function documentView(parameters) {
  const path = (id) => `documents/${encodeURIComponent(id)}`;
  const stored = await get(path(parameters.get("id")), { source: parameters.get("source") });
  const status = el("span");
  const remove = () =>
    confirm(`Remove “${nameOf(stored)}” from the library?`) &&
    showLoaded(status, () => call("DELETE", path(stored.key)).then(() => go("library")));
  return reader(stored.tags, {
    fetch: (options) => get("together", { ...options, ids: [stored.key] }),
    at: parameters.has("at") ? Number(parameters.get("at")) : null,
    actions: el("div", { class: "row" }, button("Remove from the library", remove), status),
    footer: loaded(() => similar(stored.key)),
  });
}

async function similar(id) {
  const hits = await get("similar", { id, limit: 3 });
  return hits.length > 0 && [
    el("h3", {}, "Similar documents"),
    el("ul", { class: "sources" }, hits.map((hit) => el("li", {}, documentLink(hit)))),
  ];
}
