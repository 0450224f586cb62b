// The core of backend.py, with the types made by openapi-typescript. It needs no cast.
import type { components } from "./bgrules.js";

type Schemas = components["schemas"];

/** One match's row in your database. `swap` writes only over `before`, and says whether it did. */
export type Row = { load(): Promise<string>; swap(before: string, after: string): Promise<boolean> };

export function backend(url: string, key: string) {
  async function referee(operation: string, body: object): Promise<Schemas["MatchUpdate"]> {
    const request = { method: "POST", headers: { "Content-Type": "application/json" } };
    const response = await fetch(`${url}/v1/matches${operation}`, {
      ...request,
      body: JSON.stringify({ key, ...body }),
    });
    if (response.ok) return response.json();
    const problem: Schemas["Problem"] = await response.json();
    throw new Error(problem.detail, { cause: problem });
  }

  /** Store a changed state before showing, and only over the one that it came from. Else ask again. */
  async function advance(row: Row, operation: string, body = {}): Promise<Schemas["MatchView"]> {
    const before = await row.load();
    const { state, view } = await referee(operation, { state: before, ...body });
    return state === before || (await row.swap(before, state)) ? view : advance(row, operation, body);
  }

  return {
    /** Gives the state for a new row. */
    start: async (settings: Omit<Schemas["MatchRequest"], "key">) => (await referee("", settings)).state,
    view: (row: Row) => advance(row, "/view"),
    send: (row: Row, player: Schemas["Player"], message: unknown) => advance(row, "/actions", { player, message }),
    /** For the app's own decisions. `number` is that of the view on which it decided. */
    rule: (row: Row, number: number, ruling: Schemas["Ruling"]) => advance(row, "/rulings", { number, ruling }),
  };
}
