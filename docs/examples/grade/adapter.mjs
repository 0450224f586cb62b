import { createInterface } from "node:readline";
import { Game } from "./my_engine.mjs";

for await (const line of createInterface({ input: process.stdin })) {
  const { board, turn, dice, steps } = JSON.parse(line);
  const game = new Game(board, turn, dice);
  const moved = steps.every((step) => game.move(step.from, step.to, step.die));
  console.log(JSON.stringify({ legal: moved && game.canEndTurn() }));
}
