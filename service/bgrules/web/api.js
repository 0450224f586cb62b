// Requests to the public API.

const PATIENCE_MS = 20_000;

/** The service said no, and `problem` says why. */
export class Refusal extends Error {
  constructor(problem, charset) {
    super(problem.detail);
    this.problem = problem;
    this.charset = charset;
  }
}

/** There was no answer, so the same request may work later. */
export class Outage extends Error {}

export const post = async (path, document) => (await send(path, JSON.stringify(document), "application/json")).answer;

/** Also gives the `charset` in which the service read a file, and so does a refusal. */
export async function send(path, body, type) {
  let response, answer;
  try {
    response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": type },
      body,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = await (response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text());
  } catch {
    throw new Outage("The service does not answer.");
  }
  const charset = response.headers.get("Record-Charset");
  if (response.ok) return { answer, charset };
  if (answer.detail && response.status < 429) throw new Refusal(answer, charset);
  throw new Outage(`The service cannot answer just now (${response.status}).`);
}

/** Several requests, each a path and a body, in one. Returns each answer or problem. */
export async function postAll(...requests) {
  const { responses } = await post("v1/batch", {
    requests: requests.map(([path, body]) => ({ path: `/${path}`, body })),
  });
  return responses.map(({ body }) => body);
}

/** An answer of `postAll` that must not be a problem. */
export function accepted(answer) {
  if (answer.status) throw new Refusal(answer);
  return answer;
}

const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

export function curlLine(path, data, type = undefined) {
  const header = type ? ` -H ${shellQuoted(`Content-Type: ${type}`)}` : "";
  return `curl ${shellQuoted(new URL(path, document.baseURI).href)}${header} --data-binary ${shellQuoted(data)}`;
}

/** A record as text, in any export format or as JSON. Positions would only use up the body's limit. */
export function exported({ record, tags, dice, stream }, format) {
  if (format === "json") return JSON.stringify({ record, tags, dice, stream });
  const games = record.games.map((game) => ({
    ...game,
    turns: game.turns.map((turn) => ({ ...turn, position: null })),
  }));
  return post("v1/records/export", { record: { ...record, games }, tags, dice, format });
}

export function save(fileName, text) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function download(name, replay, format) {
  save(`${name}.${format === "table" ? "txt" : format}`, await exported(replay, format));
}
