// The loop of backend.py, with the types made by openapi-typescript. It needs no cast.
import type { components } from "./bgrules.js";

type Schemas = components["schemas"];
type Answer = Schemas["NewGame"] | Schemas["ActionOutcome"];

async function post<T>(url: string, body: Schemas["GameRequest"] | Schemas["ActionRequest"], tries = 5): Promise<T> {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (response.ok) return response.json();
  if ([429, 502, 503].includes(response.status) && tries > 1) {
    await new Promise((wake) => setTimeout(wake, 1000 * Number(response.headers.get("Retry-After") ?? 1)));
    return post(url, body, tries - 1);
  }
  const problem: Schemas["Problem"] = await response.json();
  throw new Error(`${problem.code}: ${problem.detail}`);
}

/** A real backend would send the answer to both players, and wait for the one who is to act. */
function decide({ next, awaiting }: Answer): Schemas["Action"] {
  if (next) return { type: "move", move: next.nodes.find((node) => node.complete)?.notation ?? [] };
  if (awaiting?.actions.includes("take")) return { type: "take" };
  return Math.random() < 0.02 ? { type: "double" } : { type: "roll" };
}

export async function playMatch(url: string, length: number, seed = crypto.randomUUID() + crypto.randomUUID()) {
  const record: Schemas["Record"] = { match_length: length, games: [] };
  const stream = (last?: Answer) => ({ seed, index: last?.stream_index ?? 0 });
  let last: Answer | undefined;
  while (!record.winner) {
    const game = last ? { previous: last.position } : { match: { length } };
    const start: Schemas["NewGame"] = await post(`${url}/v1/games`, { ...game, stream: stream(last) });
    record.games.push(start.recorded);
    for (last = start; last.awaiting; ) {
      const request = { position: last.position, player: last.awaiting.player, action: decide(last) };
      const answer: Schemas["ActionOutcome"] = await post(`${url}/v1/actions`, { ...request, stream: stream(last) });
      if (answer.recorded) start.recorded.turns.push(answer.recorded);
      start.recorded.result = answer.result;
      record.winner = answer.result?.match_winner;
      last = answer;
    }
  }
  return { record, seed };
}
