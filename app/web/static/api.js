// Calls the HTTP API, and asks for the token if the server wants one.
import { el, field } from "./dom.js";

export function queryString(parameters) {
  const pairs = Object.entries(parameters).flatMap(([name, value]) =>
    Array.isArray(value) ? value.map((item) => [name, item]) : value ? [[name, value]] : []);
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "";
}

export async function call(method, path, parameters = {}, body = null, onProgress = null) {
  const request = new XMLHttpRequest(); // fetch cannot report an upload's progress
  request.open(method, `v1/${path}${queryString(parameters)}`);
  request.responseType = "blob";
  if (sessionStorage.token) request.setRequestHeader("Authorization", `Bearer ${sessionStorage.token}`);
  if (body) request.setRequestHeader("Content-Type", "application/octet-stream");
  if (onProgress) request.upload.onprogress = (event) => onProgress(event.loaded / event.total);
  await new Promise((resolve, reject) => {
    request.onload = resolve;
    request.onerror = () => reject(new Error("The server cannot be reached. Is texminer serve running?"));
    request.send(body);
  });
  if (request.status === 401) {
    await askForToken();
    return call(method, path, parameters, body, onProgress);
  }
  if (request.status >= 400) throw await faultOf(request);
  return parameters.format ? request.response : JSON.parse(await request.response.text());
}

// A proxy in front of the server may answer with a page of its own.
async function faultOf({ status, response }) {
  const isProblem = response.type === "application/problem+json";
  const message = isProblem ? JSON.parse(await response.text()).detail : `The server answered with status ${status}.`;
  return Object.assign(new Error(message), { status });
}

export const get = (path, parameters) => call("GET", path, parameters);

let asking = null;
function askForToken() {
  asking ??= new Promise((resolve) => {
    const input = el("input", { type: "password", required: true, pattern: "[ -~]+" });
    const onclose = () => {
      sessionStorage.token = input.value;
      dialog.remove();
      asking = null;
      resolve();
    };
    const dialog = el("dialog", { onclose, oncancel: (event) => event.preventDefault() },
      el("form", { method: "dialog", class: "row" },
        field(sessionStorage.token ? "That token is wrong. Try again" : "This server's token", input),
        el("button", { class: "primary" }, "Open")));
    document.body.append(dialog);
    dialog.showModal();
  });
  return asking;
}
