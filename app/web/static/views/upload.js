// Files and pasted text. They are drafts until the user adds them to the library.
import { call, get } from "../api.js";
import { button, el, hint, put, showLoaded } from "../dom.js";
import { href } from "../links.js";
import { reader } from "./reader.js";

const uploads = [];
const list = el("ul", { class: "uploads", "aria-label": "Your documents" });
let queue = Promise.resolve();

export function uploadView(parameters) {
  const shown = uploads[parameters.get("n") - 1];
  for (const upload of uploads) upload.row.ariaCurrent = upload === shown ? "true" : null;
  if (!shown?.tags) return [intake(), list];
  const fetch = (options) => summarize(shown, options);
  return [
    uploads.length > 1 && list,
    reader(shown.tags, { fetch, actions: keepButton(shown) }),
  ];
}

const send = (path, { file }, onProgress) => call("POST", path, { filename: file.name }, file, onProgress);

// The server holds only so many drafts, and none after a restart.
async function summarize(upload, options) {
  try {
    return await get(`drafts/${upload.key}`, options);
  } catch (error) {
    if (error.status !== 404) throw error;
    upload.key = (await send("drafts", upload)).key;
    return get(`drafts/${upload.key}`, options);
  }
}

function intake() {
  const chooser = el("input", { type: "file", multiple: true, onchange: () => take([...chooser.files]) });
  const hover = (isOver) => (event) => (event.preventDefault(), zone.classList.toggle("over", isOver));
  const ondrop = (event) => (hover(false)(event), take([...event.dataTransfer.files]));
  const zone = el("label", { class: "drop", ondragover: hover(true), ondragleave: hover(false), ondrop },
    el("b", {}, "Drop files here, or choose them"),
    el("span", { class: "hint" }, "PDF, Word, OpenDocument, EPUB, HTML, Markdown, LaTeX, XML or text"),
    chooser);
  const text = el("textarea", { rows: 6, dir: "auto", required: true, placeholder: "Or paste text", "aria-label": "Text to summarize" });
  const onsubmit = (event) => (event.preventDefault(), take([new File([text.value], "Pasted text")]));
  return el("div", { class: "narrow" },
    el("h1", {}, "Summarize a document"),
    hint("Every sentence of the summary leads to its place in the source. Nothing is stored until you add it to the library."),
    zone,
    el("form", { onsubmit }, text, el("button", { class: "primary" }, "Summarize")));
}

function take(files) {
  for (const file of files) {
    const progress = el("progress", { value: 0, "aria-label": "Progress" });
    const upload = { file, row: el("li", {}, el("bdi", {}, file.name), progress) };
    const link = href("", { n: uploads.push(upload) });
    list.append(upload.row);
    const onProgress = (share) => (share < 1 ? (progress.value = share) : progress.removeAttribute("value"));
    queue = queue.then(async () => {
      try {
        Object.assign(upload, await send("drafts", upload, onProgress));
        put(upload.row, el("a", { href: link, dir: "auto" }, file.name));
        if (files.length === 1 && list.isConnected) location.hash = link;
      } catch (error) {
        put(upload.row, el("span", { class: "error", role: "alert" }, error.message));
      }
    });
  }
}

function keepButton(upload) {
  const place = el("div", { class: "row", role: "status" });
  const keep = () => showLoaded(place, async () => {
    const [{ id }] = await send("documents", upload);
    return el("a", { href: href("document", { id }) }, "In the library");
  });
  return put(place, el("a", { href: "#/" }, "Summarize another"), button("Add to the library", keep, "primary"));
}
