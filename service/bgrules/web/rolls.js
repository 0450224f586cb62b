// The service's dice, which no Undo or Back can change: each turn of a game keeps its roll.

import { allMoments } from "./saving.js";
import { recall, remember } from "./state.js";

const MOST_KEPT = 1000;

/** The roll of that `kind` at this moment of the game. `ask` gets one from the service, if there is none yet. */
export async function rolledOnce(kind, ask) {
  const moments = allMoments();
  const games = moments.filter((moment) => moment.game).length;
  const thisGame = moments.slice(moments.findLastIndex((moment) => moment.game));
  const moves = thisGame.filter((moment) => moment.turn?.type === "move").length;
  const key = [kind, moments[0].id, games, kind === "turn" && moves].join();
  const rolls = new Map(recall("rolls"));
  if (!rolls.has(key)) remember("rolls", [...rolls.set(key, await ask())].slice(-MOST_KEPT));
  return rolls.get(key);
}
