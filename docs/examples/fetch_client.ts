// A match, and a short game with the caller's own dice, through OpenAPI Generator's typescript-fetch
// client, generated into ./bgrules.
import type { Action, MatchAction, MatchView, Player } from "./bgrules";
import { Configuration, GamesApi, MatchesApi, RecordsApi } from "./bgrules";

/** A player's client: double while the cube is centred, take, and play the first move. */
function decide({ next, awaiting, position }: MatchView): MatchAction {
  if (!next) {
    if (awaiting?.actions.includes("ready")) return { type: "ready" };
    if (awaiting?.actions.includes("take")) return { type: "take" };
    return position?.cube?.owner ? { type: "roll" } : { type: "double" };
  }
  const steps = [];
  for (let node = next.nodes[0]; node.next.length; node = next.nodes[node.next[0].node]) {
    steps.push({ from: node.next[0].from, die: node.next[0].die });
  }
  return { type: "move", steps };
}

export async function playMatch(basePath: string): Promise<string> {
  const matches = new MatchesApi(new Configuration({ basePath }));
  const start = [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2];
  const [frame, key] = [{ start, firstPoint: 0 }, crypto.randomUUID() + crypto.randomUUID()];
  let { state, view } = await matches.startMatch({ matchRequest: { key, length: 7, frame, clock: { reserve: 600 } } });
  while (view.awaiting) {
    const message = { number: view.number, action: decide(view) };
    const matchActionRequest = { key, state, player: view.awaiting.player, message };
    ({ state, view } = await matches.applyMessage({ matchActionRequest }));
  }
  return `a match to ${view.result?.match?.length} is won by ${view.result?.reason}`;
}

export async function playGame(basePath: string): Promise<string> {
  const configuration = new Configuration({ basePath });
  const [games, records] = [new GamesApi(configuration), new RecordsApi(configuration)];
  const start = await games.startGame({ gameRequest: { openingRolls: [{ black: 3, white: 1 }] } });
  const turns = start.recorded.turns;
  let position = start.position;

  async function act(player: Player, action: Action, dice?: number[]) {
    const outcome = await games.applyAction({ actionRequest: { position, player, action, dice } });
    if (outcome.recorded) turns.push(outcome.recorded);
    position = outcome.position;
  }

  await act("black", { type: "move", move: "8/5 6/5" }, start.dice);
  await act("white", { type: "double" });
  await act("black", { type: "take" });
  await act(
    "white",
    {
      type: "move",
      move: [
        { from: 24, to: 18 },
        { from: 18, to: 13 },
      ],
    },
    [6, 5],
  );
  await act("black", { type: "offer_resignation", kind: "gammon" });
  await act("white", { type: "accept_resignation" });
  return records.exportRecord({ exportRequest: { record: { games: [{ turns }] }, format: "table" } });
}
