// A drawing of a concept between what leads to it and what it leads to.
import { el, svg } from "../dom.js";
import { href } from "../links.js";

const [WIDTH, ROW, MARGIN, HUB_RADIUS] = [640, 42, 245, 7];
const [MOST_OF_A_KIND, LONGEST_LABEL] = [6, 28];

export function neighbourhood(concept) {
  const kin = (name, nodes) => nodes.slice(0, MOST_OF_A_KIND).map((node) => ({ name, concept: node }));
  const incoming = [...kin("is a", concept.children), ...concept.incoming_relations.slice(0, MOST_OF_A_KIND)];
  const outgoing = [...kin("is a", concept.parents), ...concept.relations.slice(0, MOST_OF_A_KIND)];
  const height = ROW * Math.max(incoming.length, outgoing.length, 2) + ROW / 2;
  if (!incoming.length && !outgoing.length) return null;
  const side = (links, x) => links.map((link, place) =>
    neighbour(link, concept.ontology, x, height / 2 + ROW * (place - (links.length - 1) / 2), height / 2));
  const total = ["children", "parents", "relations", "incoming_relations"].reduce((sum, name) => sum + concept[name].length, 0);
  const shown = incoming.length + outgoing.length;
  return el("figure", { class: "neighbours" },
    el("div", {}, svg("svg", { viewBox: `0 0 ${WIDTH} ${height}`, role: "group", "aria-label": "Neighbours" },
      side(incoming, MARGIN), side(outgoing, WIDTH - MARGIN),
      svg("circle", { class: "hub", cx: WIDTH / 2, cy: height / 2, r: HUB_RADIUS }))),
    el("figcaption", {}, "Read from left to right; the dot is ", el("bdi", {}, concept.label), ".",
      shown < total && ` ${shown} of ${total} links are shown.`));
}

function neighbour({ name, concept }, ontology, x, y, hubY) {
  const isLeft = x < WIDTH / 2;
  const bend = (x + WIDTH / 2) / 2;
  const text = { x: x + (isLeft ? -8 : 8), "text-anchor": isLeft ? "end" : "start" };
  const label = concept.label.length > LONGEST_LABEL ? `${concept.label.slice(0, LONGEST_LABEL - 1)}…` : concept.label;
  return svg("a", { href: href("ontology", { concept: concept.id, ontology }) },
    svg("title", {}, concept.definition || concept.label),
    svg("path", { class: name === "is a" ? "kind" : "relation", d: `M${x} ${y} C${bend} ${y} ${bend} ${hubY} ${WIDTH / 2} ${hubY}` }),
    svg("circle", { cx: x, cy: y, r: 3 }),
    svg("text", { ...text, y: y + (isLeft ? -1 : 13) }, label),
    svg("text", { ...text, y: y + (isLeft ? 14 : -4), class: "link-name" }, name.replaceAll("_", " ")));
}
