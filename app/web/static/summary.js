// A summary, with the controls that change it and the buttons that take it away.
import { button, direction, el, field, hint, note, showLoaded } from "./dom.js";
import { conceptChips, href, nameOf } from "./links.js";

const TYPING_PAUSE_MS = 200;
const WORD_JOINER = "\u2060"; // keeps a citation on the line of its sentence
const STYLES = ["informative", "structured", "annotation"];
const ROLES = ["background", "aim", "method", "result", "conclusion"];
const capitalized = (text) => text[0].toUpperCase() + text.slice(1).replaceAll("_", " ");

// `fetch(options)` gives the summary. With a `source`, its sentences are lit there.
export function summaryPanel({ fetch, controls = ["words", "style", "query"], source, footer }) {
  const options = {};
  const result = el("div", { class: "result", "aria-live": "polite" });
  const refresh = () => showLoaded(result, async () => {
    const asked = { ...options };
    const summary = await fetch(asked);
    if (JSON.stringify(asked) === JSON.stringify(options)) {
      source?.light(summary.sentences.flatMap((sentence) => sentence.spans));
    }
    return [
      source && summary.sentences.length > 0 && source.strip(summary.sentences),
      paragraphs(summary, asked.style, source),
      summary.note && note(summary.note),
      !source && sourceList(summary),
      abbreviations(summary),
      relatedTerms(summary) || conceptChips(summary.concepts, source?.tags.domain.name) || keywords(summary),
      summary.text && el("div", { class: "row" }, takeAway(summary, (format) => fetch({ ...asked, format }))),
    ];
  });
  let timer;
  const oninput = ({ target }) => {
    options[target.name] = target.value.trim();
    clearTimeout(timer);
    timer = setTimeout(refresh, TYPING_PAUSE_MS);
  };
  refresh();
  return el("section", { class: "summary", "aria-label": "Summary" },
    el("div", { class: "row controls", oninput }, controls.map((name) => CONTROLS[name]())), result, footer);
}

const CONTROLS = {
  words: () => field("Words", el("input", { type: "number", name: "words", min: 1, value: 200 })),
  style: () => field("Style",
    el("select", { name: "style" }, STYLES.map((value) => el("option", { value }, capitalized(value))))),
  query: () => field("Focus on", el("input", { type: "search", name: "query", dir: "auto", placeholder: "A question or topic" })),
};

function paragraphs(summary, style, source) {
  const structured = style === "structured";
  const rank = (sentence) => (structured ? ROLES.indexOf(sentence.role) : 0);
  const ordered = summary.sentences.toSorted((a, b) => rank(a) - rank(b));
  const groups = Map.groupBy(ordered, (sentence) => sentence.viewpoint ?? (structured ? sentence.role : ""));
  return [...groups].map(([label, sentences]) => [
    label && el("h3", {}, capitalized(label)),
    el("p", { class: "prose", dir: direction(summary.language), lang: summary.language },
      sentences.map((sentence) => [sentenceLink(sentence, summary, source), " "])),
  ]);
}

function sentenceLink(sentence, summary, source) {
  const at = sentence.spans[0][0];
  const text = sentence.subject ? `[${sentence.subject}] ${sentence.text}` : sentence.text;
  if (source) {
    const onclick = (event) => (event.preventDefault(), source.land(at));
    return el("a", { class: "sentence", href: location.hash || "#/", onclick }, text);
  }
  const { id, source: name } = summary.citations[sentence.citation] ?? summary;
  const page = sentence.page ? `, p. ${sentence.page}` : "";
  const number = sentence.citation != null && el("sup", {}, `${WORD_JOINER}[${sentence.citation + 1}${page}]`);
  return el("a", { class: "sentence", dir: "auto", href: href("document", { id, source: name, at: String(at) }) }, text, number);
}

const sourceList = ({ citations }) =>
  citations.length > 0 &&
  el("ol", { class: "sources", "aria-label": "Sources" }, citations.map((citation) =>
    el("li", {}, el("a", { dir: "auto", href: href("document", { id: citation.id, source: citation.source }) }, nameOf(citation)))));

function abbreviations(summary) {
  const lines = Object.entries(summary.abbreviations).map((pair) => pair.join(", "));
  return lines.length > 0 && hint(lines.join("; "));
}

const keywords = (summary) => summary.keywords.length > 0 && hint(`Subjects: ${summary.keywords.join("; ")}`);

const relatedTerms = ({ related_terms: terms }) =>
  terms.length > 0 && [
    el("h3", {}, "Related terms"),
    el("ul", { class: "chips" }, terms.map((q) => el("li", {}, el("a", { dir: "auto", href: href("describe", { q }) }, q)))),
  ];

function takeAway(summary, fetchAs) {
  const status = el("span", { class: "hint", role: "status" });
  const copy = () => showLoaded(status, async () => {
    if (!navigator.clipboard) throw new Error("The browser allows copying only over HTTPS.");
    const cited = summary.citations.length > 0;
    await navigator.clipboard.writeText(cited ? await (await fetchAs("text")).text() : summary.text);
    return "Copied.";
  });
  const download = () => showLoaded(status, async () => {
    const link = el("a", { href: URL.createObjectURL(await fetchAs("markdown")), download: "summary.md" });
    link.click();
    URL.revokeObjectURL(link.href);
  });
  return [button("Copy", copy), button("Download", download), status];
}
