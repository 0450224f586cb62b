// What a player can do in the game. The API decides all of it.
//
// A moment of the game has:
//   position, dice  as the API has them
//   steps           the part of a move made so far, or else
//   preview         the notation of a move that is shown and not yet played
//   last            the play that led here
//   game, turn, result  what this moment adds to the record; `isFirst` starts a new record
//   id              of the record that it starts

import { idOf, readAddress, readId } from "./address.js";
import { accepted, post, postAll } from "./api.js";
import { nodeAfter, notations } from "./graph.js";
import { rolledOnce } from "./rolls.js";
import { allMoments, setUp } from "./saving.js";
import { commit, state } from "./state.js";

/** `unrolled` is what may be done with the cube if the dice are left aside. */
export async function factsOf({ position, dice }) {
  const [converted, cube, unrolled, result, graph] = await postAll(
    ["v1/positions/convert", { position, dice }],
    ["v1/cube", { position, dice }],
    ["v1/cube", { position }],
    ["v1/result", { position }],
    ...(dice ? [["v1/moves/graph", { position: { ...position, resignation: undefined }, dice }]] : []),
  );
  return { ...accepted(converted), ...cube, unrolled: unrolled.cube, ...result, graph: graph?.nodes && graph };
}

const ANEW = { past: [], future: undefined, origin: undefined };

/** Go on to a moment, from which Undo comes back unless it is a first one. */
export function advance(moment, facts, page = {}, options = {}) {
  const before = moment.isFirst ? ANEW : { past: [...state.page.past, state.page.moment] };
  commit({ view: "play", moment: { steps: [], result: facts.result, ...moment }, facts, ...before, ...page }, options);
}

const goTo = async (moment, page, options) => advance(moment, await factsOf(moment), page, options);

export async function startGame(request, { isFirst = true, ...options } = {}, page = {}) {
  const { position, dice, recorded } = await post("v1/games", request);
  await goTo({ position, dice, game: recorded, isFirst, id: Math.random() }, page, options);
}

export async function nextGame() {
  const previous = state.page.facts.position;
  const rolls = await rolledOnce("start", async () => {
    const { opening_rolls, dice } = await post("v1/games", { previous });
    return opening_rolls.length ? { opening_rolls } : { dice };
  });
  await startGame({ previous, ...rolls }, { isFirst: false });
}

/** Asks, if a game that is under way would go. */
export function mayReplaceGame() {
  const moments = allMoments(state.page.origin?.game);
  const isUnderWay = moments.some((moment) => moment.turn) && !moments.at(-1).result?.match_winner;
  return !isUnderWay || confirm("This replaces the game that is under way. Go on?");
}

export function explore(position, dice, origin) {
  const { moment, facts, past, future } = state.page;
  return goTo(setUp(position, dice), { origin: { ...origin, game: { moment, facts, past, future } } });
}

/** For a position that came with its dice. */
export const beforeTheRoll = () => goTo(setUp(state.page.moment.position, null), { origin: state.page.origin });

/** Show a view. That ends any exploring, and puts the player's own game back as it was. */
export function showView(view, page = {}) {
  const { origin } = state.page;
  if (origin || view !== state.page.view || page.place) {
    commit({ view, ...origin?.game, origin: undefined, ...page }, { replaces: view === state.page.view && !origin });
  }
}

/** Each step and a chosen move get a moment of their own, so that Undo can take them back. */
export async function load({ id, dice, steps = [], preview, ...page }, options) {
  const { opening, ...request } = readId(id);
  const read = await post("v1/positions/convert", { ...request, dice });
  const { dice: _, ...position } = read.position; // A moment keeps its dice beside the position.
  const first = { ...setUp({ ...position, ...(opening && { opening }) }, read.dice), steps: [] };
  const facts = await factsOf(first);
  const moments = [{ ...first, result: facts.result }];
  const begun = { position: first.position, dice: first.dice, steps: [] };
  if (facts.graph && nodeAfter(facts.graph, steps)) {
    moments.push(...steps.map((_, index) => ({ ...begun, steps: steps.slice(0, index + 1) })));
  }
  if (facts.graph && !steps.length && notations(facts.graph).includes(preview)) moments.push({ ...begun, preview });
  commit({ ...ANEW, view: "play", moment: moments.pop(), facts, past: moments, ...page }, options);
  return (read.warnings ?? []).filter((warning) => !warning.id);
}

/** An ID, or an address of this page. Loading the game that is shown changes nothing. */
export async function loadTyped(text) {
  const { facts } = state.page;
  if ([idOf(facts), facts.xgid, location.href].includes(text.trim()) || !mayReplaceGame()) return [];
  const address = readAddress(text);
  return load(address?.id ? address : { id: text });
}

export const setDice = (dice) => goTo({ position: state.page.moment.position, dice });

export async function roll() {
  await setDice(await rolledOnce("turn", async () => (await post("v1/dice", {})).dice));
}

/** A move that is begun outlasts an offer to resign. */
export async function act(action) {
  const { moment, facts } = state.page;
  const request = { position: moment.position, dice: moment.dice, player: facts.cube.player, action };
  const { position, move, recorded, result } = await post("v1/actions", request);
  const last = move && { player: request.player, dice: moment.dice, notation: move.notation };
  const turnSoFar =
    move || result ? { dice: null } : { dice: moment.dice, steps: moment.steps, preview: moment.preview };
  await goTo({ position, ...turnSoFar, last, turn: recorded });
}

export async function undo() {
  const { moment: now, facts, past } = state.page;
  const moment = past.at(-1);
  if (now.isFirst || state.page.future) return;
  commit({ moment, facts: turnOf(moment) === turnOf(now) ? facts : await factsOf(moment), past: past.slice(0, -1) });
}

/** The same for two moments exactly if they have the same legal moves. */
export const turnOf = ({ position, dice }) => JSON.stringify([position, dice]);
