// With a broker: the queues, their agents, and what has failed.
import { call, get } from "../api.js";
import { button, el, hint, put, showLoaded, table } from "../dom.js";

export async function serviceView() {
  const place = el("div");
  const refresh = () => showLoaded(place, () => report(refresh));
  await refresh();
  return [el("div", { class: "row spread" }, el("h1", {}, "Service"), button("Refresh", refresh)), place];
}

async function report(refresh) {
  const status = await get("service");
  const failures = status.failed ? await get("failures") : [];
  const retry = ({ id }) => {
    const cell = el("span");
    const send = () => showLoaded(cell, () => call("POST", "failures/retry", { id }).then(refresh));
    return id && put(cell, button("Retry", send));
  };
  return [
    hint(status.broker),
    status.unattended.length > 0 &&
      el("p", { class: "note" }, `No agent is running for ${status.unattended.join(", ")}. Start them with texminer up.`),
    table(["Queue", "Agent", "Waiting", "Consumers"],
      status.queues.map((queue) => [queue.name, queue.stage, String(queue.messages), String(queue.consumers)])),
    el("h2", {}, `Failed (${status.failed})`),
    failures.length
      ? table(["Document", "Stage", "Reason", ""], failures.map((f) => [f.source || f.id, f.stage, f.message, retry(f)]))
      : hint("Nothing has failed."),
  ];
}
