// The game so far as a record, put together from its moments (see game.js).

import { download } from "./api.js";
import { state } from "./state.js";
import { other } from "./words.js";

const OFFERS = ["double", "beaver", "raccoon"];

/** A moment from which a new record starts. No format holds a pending offer but as the turns that made it. */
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

export const allMoments = ({ past, moment, future = [] } = state.page) => [...past, moment, ...future];

export const startsFromASetUp = () => Boolean(allMoments()[0].game.start);

export async function saveGame(format) {
  const moments = allMoments();
  const games = [];
  for (const { game, turn, result } of moments) {
    if (game) games.push({ ...game, turns: [...game.turns] });
    if (turn) games.at(-1).turns.push(turn);
    if (result) games.at(-1).result = result;
  }
  if (!state.page.future) games.at(-1).result = state.page.facts.result;
  const { match, rules } = moments[0].position;
  const { start, turns, result } = games.at(-1);
  // Before the first play, a record cannot say whose roll it is.
  const dice = (start || turns.length) && !result ? moments.at(-1).dice : null;
  await download("game", { record: { match_length: match?.length, rules, games }, dice }, format);
}
