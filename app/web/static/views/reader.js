// A summary beside its source.
import { el, hint, languageName } from "../dom.js";
import { nameOf } from "../links.js";
import { Source } from "../source.js";
import { summaryPanel } from "../summary.js";

export function reader(tags, { fetch, actions, footer, at }) {
  const source = new Source(tags);
  const field = tags.domain.accepted && `field: ${tags.domain.name}`;
  const facts = [tags.authors.join(", "), tags.date, languageName(tags.language), field, tags.title && tags.source];
  if (at != null) requestAnimationFrame(() => source.land(at));
  return el("article", {},
    el("h1", { dir: "auto" }, nameOf(tags)),
    el("div", { class: "row spread" },
      hint(facts.filter(Boolean).map((fact, place) => [place > 0 && " · ", el("bdi", {}, fact)])),
      actions),
    el("div", { class: "reader" }, summaryPanel({ fetch, source, footer }), source.element));
}
