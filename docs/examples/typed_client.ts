// Use the types made by openapi-typescript.
import type { components, operations } from "./bgrules.js";

type Schemas = components["schemas"];
type MoveList = operations["listMoves"]["responses"][200]["content"]["application/json"];

export async function listMoves(url: string, request: Schemas["MovesRequest"]): Promise<MoveList> {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`${url}/v1/moves`, { method: "POST", headers, body: JSON.stringify(request) });
  if (response.ok) return response.json();
  const problem: Schemas["Problem"] = await response.json();
  throw new Error(`${problem.code}: ${problem.detail}`);
}

export async function firstMove(url: string): Promise<Schemas["ActionRequest"]> {
  const side = { 24: 2, 13: 5, 8: 3, 6: 5 };
  const position: Schemas["Position"] = { board: { black: side, white: side }, turn: "black" };
  const { moves, forfeit, dice } = await listMoves(url, { position, dice: [3, 1] });
  const steps = (moves[0] ?? forfeit)?.steps ?? [];
  return { position, dice, player: position.turn, action: { type: "move", move: steps } };
}

// @ts-expect-error The players are black and white.
export const wrongPlayer: Schemas["Player"] = "red";
// @ts-expect-error A resignation has a kind.
export const wrongAction: Schemas["Action"] = { type: "resign" };
