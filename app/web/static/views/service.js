// With a broker: the queues, their agents, and what has failed.
import { call, get } from "../api.js";
import { button, el, hint, note, put, showLoaded, table, withCode } from "../dom.js";

export async function serviceView() {
  const place = el("div");
  const refresh = () => showLoaded(place, () => report(refresh));
  await refresh();
  return el("div", { class: "narrow service" },
    el("div", { class: "row spread" }, el("h1", {}, "Service"), button("Refresh", refresh)), place);
}

async function report(refresh) {
  const status = await get("service");
  const failures = status.failed ? await get("failures") : [];
  const retry = ({ id }) => {
    const cell = el("span");
    const send = () => showLoaded(cell, () => call("POST", "failures/retry", { id }).then(refresh));
    return id && put(cell, button("Retry", send));
  };
  const failure = (failed) =>
    el("li", {},
      el("div", {}, el("bdi", {}, failed.source || failed.id), hint(`In ${failed.stage}: `, withCode(failed.message))),
      retry(failed));
  return [
    hint(`RabbitMQ at ${status.broker}`),
    status.unattended.length > 0 &&
      note(`No agent is running for ${status.unattended.join(", ")}. Start them with \`texminer up\`.`),
    table(["Agent and queue", "Waiting", "Running"], status.queues.map((queue) =>
      [[queue.stage, " ", el("span", { class: "hint" }, queue.name)], String(queue.messages), String(queue.consumers)])),
    el("h2", {}, `Failed (${status.failed})`),
    failures.length ? el("ul", { class: "failures" }, failures.map(failure)) : hint("Nothing has failed."),
  ];
}
