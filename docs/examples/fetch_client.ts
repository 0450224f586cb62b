// A short game through OpenAPI Generator's typescript-fetch client, generated into ./bgrules.
import { type Action, Configuration, GamesApi, type Player, RecordsApi } from "./bgrules";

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
