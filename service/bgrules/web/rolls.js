// The service's dice, which no Undo or Back can change: each turn of a game keeps its roll.

import { framesOfTheRecord } from "./saving.js";
import { recall, remember } from "./state.js";

const MOST_KEPT = 1000;

/** The roll of that `kind` at this moment of the game. `ask` gets one from the service, if there is none yet. */
export async function rolledOnce(kind, ask) {
  const frames = framesOfTheRecord();
  const games = frames.filter((frame) => frame.game).length;
  const thisGame = frames.slice(frames.findLastIndex((frame) => frame.game));
  const moves = thisGame.filter((frame) => frame.turn?.type === "move").length;
  const moment = [kind, frames[0].id, games, kind === "turn" && moves].join();
  const rolls = new Map(recall("rolls"));
  if (!rolls.has(moment)) remember("rolls", [...rolls.set(moment, await ask())].slice(-MOST_KEPT));
  return rolls.get(moment);
}
