// A document's text, with its concepts marked and a summary's spans lit.
import { get } from "./api.js";
import { button, direction, el, put, showLoaded } from "./dom.js";
import { conceptLink } from "./links.js";

export class Source {
  constructor(tags) {
    this.tags = tags;
    this.characters = Array.from(tags.text); // offsets count code points
    this.mentions = Map.groupBy(tags.mentions, (mention) => this.rowAt(mention.start));
    this.lit = new Map();
    this.sentences = tags.sentences.map((_, row) => el("span", { tabindex: -1 }, this.pieces(row)));
    this.definition = el("aside", { class: "definition", "aria-live": "polite" });
    const blocks = Map.groupBy(tags.sentences.keys(), (row) => tags.sentences[row].block);
    const define = (event) => this.define(event.target.closest("[data-concept]"));
    const onkeydown = (event) => event.key === "Enter" && define(event);
    this.element = el("section", { class: "source", "aria-label": "Source" },
      el("div", { lang: tags.language, onclick: define, onkeydown },
        [...blocks.values()].map((rows) => this.block(rows))),
      this.definition);
  }

  rowAt(offset) {
    let [low, high] = [0, this.tags.sentences.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.tags.sentences[middle].start <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  slice(start, end) {
    return this.characters.slice(start, end).join("");
  }

  block(rows) {
    const { sentences } = this.tags;
    const { kind, foreign } = sentences[rows[0]];
    const dir = foreign || kind === "code" ? "auto" : direction(this.tags.language);
    const gapBefore = (row) => row !== rows[0] && this.slice(sentences[row - 1].end, sentences[row].start);
    return el(kind === "heading" ? "h2" : "p", { class: `block-${kind}`, dir },
      rows.map((row) => [gapBefore(row), this.sentences[row]]));
  }

  // A sentence, cut wherever a mention or a lit span starts or ends.
  pieces(row) {
    const { start, end } = this.tags.sentences[row];
    const mentions = this.mentions.get(row) ?? [];
    const spans = this.lit.get(row) ?? [];
    const edges = [start, end, ...mentions.flatMap((m) => [m.start, m.end]), ...spans.flat()];
    const cuts = [...new Set(edges)].filter((cut) => cut <= end).sort((a, b) => a - b);
    return cuts.slice(1).map((to, place) => {
      const from = cuts[place];
      const mention = mentions.find((m) => m.start <= from && to <= m.end);
      const isLit = spans.some((span) => span[0] <= from && to <= span[1]);
      let piece = this.slice(from, to);
      // Only the mentions in lit sentences are tab stops; a paper has hundreds of others.
      if (mention) piece = el("span", { "data-concept": mention.concept, tabindex: isLit && 0 }, piece);
      return isLit ? el("mark", {}, piece) : piece;
    });
  }

  light(spans) {
    const before = this.lit;
    this.lit = Map.groupBy(spans, ([start]) => this.rowAt(start));
    for (const row of [...before.keys(), ...this.lit.keys()]) put(this.sentences[row], this.pieces(row));
  }

  land(offset) {
    const sentence = this.sentences[this.rowAt(offset)];
    this.element.querySelector(".landed")?.classList.remove("landed");
    sentence.classList.add("landed");
    sentence.focus({ preventScroll: true });
    sentence.scrollIntoView({ block: "center" });
  }

  // Where in the document each of these sentences stands.
  strip(sentences) {
    const share = (offset) => `${(100 * offset) / this.characters.length}%`;
    const ticks = sentences.map(({ spans, section }) => {
      const tick = el("i", { title: section, onclick: () => this.land(spans[0][0]) });
      tick.style.insetInlineStart = share(spans[0][0]);
      tick.style.width = share(spans.at(-1)[1] - spans[0][0]);
      return tick;
    });
    return el("figure", { class: "strip" },
      el("div", { "aria-hidden": "true" }, ticks),
      el("figcaption", {}, "Where the summary comes from, start to end"));
  }

  define(mention) {
    if (!mention) return put(this.definition);
    const ontology = this.tags.domain.name;
    showLoaded(this.definition, async () => {
      const [concept] = await get("concept", { concept: mention.dataset.concept, ontology });
      const definition = concept.definitions[this.tags.language] ?? concept.definition;
      return [
        el("p", { dir: "auto" }, el("b", {}, conceptLink(concept, ontology)), " ", definition),
        button("Close", () => put(this.definition)),
      ];
    });
  }
}
