// Shows the view that the URL names.
import { get } from "./api.js";
import { el, showLoaded } from "./dom.js";
import { askView, describeView, togetherView } from "./views/answers.js";
import { documentView } from "./views/document.js";
import { libraryView } from "./views/library.js";
import { ontologyView } from "./views/ontology.js";
import { serviceView } from "./views/service.js";
import { uploadView } from "./views/upload.js";

const VIEWS = new Map([
  ["", ["Summarize", uploadView]],
  ["library", ["Library", libraryView]],
  ["document", ["Library", documentView]],
  ["together", ["Library", togetherView]],
  ["ask", ["Ask", askView]],
  ["describe", ["Describe", describeView]],
  ["ontology", ["Ontology", ontologyView]],
  ["service", ["Service", serviceView]],
]);
const NOT_FOUND = ["Not found", () => el("h1", {}, "There is no such page")];
const main = document.querySelector("main");

async function route() {
  const [, name, query] = location.hash.match(/^#?\/?([^?]*)(.*)/);
  const [tab, view] = VIEWS.get(name) ?? NOT_FOUND;
  document.title = `${tab} · Texminer`;
  for (const link of document.querySelectorAll("header nav a")) {
    link.ariaCurrent = link.textContent === tab ? "page" : null;
  }
  await showLoaded(main, async () => view(new URLSearchParams(query)));
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
}

addEventListener("hashchange", route);
route();
document.querySelector('a[href="#/service"]').hidden = !(await get("health")).broker;
