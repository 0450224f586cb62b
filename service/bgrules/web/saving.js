// The game so far as a record, put together from its frames (see game.js).

import { download } from "./api.js";
import { state } from "./state.js";
import { other } from "./words.js";

const OFFERS = ["double", "beaver", "raccoon"];

/** A frame from which a new record starts. No format holds a pending offer but as the turns that made it. */
export function setUp(position, dice) {
  const { match, cube, turn } = position;
  const offers = OFFERS.slice(0, OFFERS.indexOf(cube.offer) + 1);
  const value = cube.value / 2 ** Math.max(offers.length - 1, 0);
  const owner = offers.length < 2 ? cube.owner : value > 1 ? turn : null;
  const unsettled = { ...position, cube: { value, owner }, resignation: undefined, ended: undefined };
  const start = position.opening ? undefined : unsettled;
  const turns = offers.map((type, index) => ({ player: index % 2 ? other(turn) : turn, type }));
  const game = { score: match?.score, crawford: match?.crawford, start, turns };
  return { position, dice, isFirst: true, id: Math.random(), game };
}

export function framesOfTheRecord() {
  const frames = [...state.page.past, state.page.frame];
  return frames.slice(frames.findLastIndex((frame) => frame.isFirst));
}

export const startsFromASetUp = () => Boolean(framesOfTheRecord()[0].game.start);

export async function saveGame(format) {
  const frames = framesOfTheRecord();
  const games = [];
  for (const { game, turn, result } of frames) {
    if (game) games.push({ ...game, turns: [...game.turns] });
    if (turn) games.at(-1).turns.push(turn);
    if (result) games.at(-1).result = result;
  }
  games.at(-1).result = state.page.facts.result;
  const { match, rules } = frames[0].position;
  const { start, turns, result } = games.at(-1);
  // Before the first play, a record cannot say whose roll it is.
  const dice = (start || turns.length) && !result ? state.page.frame.dice : null;
  await download("game", { record: { match_length: match?.length, rules, games }, dice }, format);
}
