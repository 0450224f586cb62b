// A match, and a short game with the caller's own dice, through OpenAPI Generator's typescript-fetch
// client, generated into ./bgrules.
import type { Action, ActionOutcome, NewGame, Player } from "./bgrules";
import { Configuration, GamesApi, RecordsApi } from "./bgrules";

/** Double while the cube is centred, take, and play the first move that is offered. */
function decide({ fixed, awaiting, position }: NewGame | ActionOutcome): Action {
  if (!fixed?.next) {
    if (awaiting?.actions.includes("take")) return { type: "take" };
    return position.cube?.owner ? { type: "roll" } : { type: "double" };
  }
  const { nodes } = fixed.next;
  const steps = [];
  for (let node = nodes[0]; !node.complete; node = nodes[node.next[0].node]) {
    steps.push({ from: node.next[0].from, die: node.next[0].die });
  }
  return { type: "move", steps };
}

export async function playMatch(basePath: string): Promise<string> {
  const games = new GamesApi(new Configuration({ basePath }));
  const start = [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2];
  const [frame, seed] = [{ start, firstPoint: 0 }, crypto.randomUUID()];
  let last: NewGame | ActionOutcome = await games.startGame({
    gameRequest: { match: { length: 7 }, frame, stream: { seed, index: 0 } },
  });
  while (last.awaiting) {
    const request = { position: last.position, player: last.awaiting.player, action: decide(last) };
    const outcome: ActionOutcome = await games.applyAction({
      actionRequest: { ...request, frame, stream: { seed, index: last.streamIndex } },
    });
    const { result, position: previous, streamIndex: index } = outcome;
    if (result?.matchWinner) return `a match to ${result.match?.length} is won by ${result.reason}`;
    last = result ? await games.startGame({ gameRequest: { previous, frame, stream: { seed, index } } }) : outcome;
  }
  throw new Error("Nobody is to act.");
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
