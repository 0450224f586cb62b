// Requests to the public API, and the curl line that repeats one.

import { byId } from "./dom.js";

const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** Post JSON or a file. A refusal is thrown with the problem's detail as its message. */
export async function post(path, body, { shown = false } = {}) {
  const url = new URL(path, document.baseURI);
  const isFile = body instanceof File;
  const type = isFile ? "text/plain" : "application/json";
  const payload = isFile ? body : JSON.stringify(body);
  const response = await fetch(url, { method: "POST", headers: { "Content-Type": type }, body: payload });
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const answer = await (isJson ? response.json() : response.text());
  if (shown || !response.ok) {
    const data = shellQuoted(isFile ? `@${body.name}` : payload);
    byId("curl").textContent = `curl ${shellQuoted(url.href)} -H 'Content-Type: ${type}' --data-binary ${data}`;
    byId("answer").textContent = JSON.stringify(answer, null, 2);
  }
  if (!response.ok) throw new Error(answer.detail ?? `The service answered ${response.status}.`);
  return answer;
}

export async function copyCurl() {
  // The clipboard is there only for secure origins. Elsewhere the line is left selected.
  getSelection().selectAllChildren(byId("curl"));
  await navigator.clipboard?.writeText(byId("curl").textContent).catch(() => {});
}
