// The loop of backend.py, with the types made by openapi-typescript. It needs no cast.
import type { components } from "./bgrules.js";

type Schemas = components["schemas"];
type Standing = Schemas["NewGame"] | Schemas["ActionOutcome"];

async function post<Answer>(url: string, body: object): Promise<Answer> {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  if (response.ok) return response.json();
  const problem: Schemas["Problem"] = await response.json();
  throw new Error(`${problem.code}: ${problem.detail}`);
}

/** A real backend would ask the player's client. This one takes every double and plays the first move. */
function decide(awaiting: Schemas["Awaiting"], graph: Schemas["StepGraph"] | null): Schemas["Action"] {
  if (!graph) return { type: "take" };
  if (awaiting.actions.includes("double") && Math.random() < 0.02) return { type: "double" };
  return { type: "move", move: graph.nodes.find((node) => node.complete)?.notation ?? [] };
}

export async function playMatch(url: string, length: number, seed: string): Promise<Schemas["Record"]> {
  const record: Schemas["Record"] = { match_length: length, games: [] };
  const stream: Schemas["DiceStream"] = { seed };
  let match: Schemas["Match"] | null = { length };
  while (!record.winner) {
    const start: Schemas["NewGame"] = await post(`${url}/v1/games`, { match, stream });
    const game = start.recorded;
    record.games.push(game);
    stream.index = start.stream_index;
    let standing: Standing = start;
    while (standing.awaiting) {
      const { position, awaiting, next } = standing;
      const action = decide(awaiting, next);
      const dice = action.type === "move" ? next?.dice : null;
      const request = { position, player: awaiting.player, action, dice, stream, relayed: true };
      const answer: Schemas["ActionOutcome"] = await post(
        `${url}/v1/actions`,
        request satisfies Schemas["ActionRequest"],
      );
      if (answer.recorded) game.turns.push(answer.recorded);
      game.result = answer.result;
      record.winner = answer.result?.match_winner;
      match = answer.result?.match ?? null;
      stream.index = answer.stream_index;
      standing = answer;
    }
  }
  return record;
}
