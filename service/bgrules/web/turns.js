// The turns of the game, and going back and forth through them without changing any.

import { factsOf } from "./game.js";
import { allMoments } from "./saving.js";
import { commit, state } from "./state.js";
import { resultWords, turnWords } from "./words.js";

/** The rows of the list of turns. Each has the index, `at`, of the moment that it shows. */
export function turnRows() {
  const moments = allMoments();
  const rows = [];
  let [at, number] = [0, 0];
  for (const [index, { game, turn, result, steps, preview, position }] of moments.entries()) {
    if (game) number = 0;
    if (turn) rows.push({ at, turn, player: turn.player, number: ++number, words: turnWords(turn) });
    if (result || index === moments.length - 1) rows.push({ at: index, words: result ? resultWords(result) : "Now" });
    if (!steps.length && !preview && !position.resignation) at = index;
  }
  return rows;
}

export const currentRow = (rows) => rows.findLastIndex(({ at }) => at <= state.page.past.length);

export async function showTurn(index) {
  const { at } = turnRows()[index] ?? {};
  if (at === undefined || at === state.page.past.length) return;
  const moments = allMoments();
  const future = at + 1 < moments.length ? moments.slice(at + 1) : undefined;
  const page = { past: moments.slice(0, at), moment: moments[at], facts: await factsOf(moments[at]), future };
  commit(page, { replaces: true });
}

export const stepGame = (by) => showTurn(currentRow(turnRows()) + by);

/** The browser's Back brings the later turns back. */
export const playFromHere = () => commit({ future: undefined });
