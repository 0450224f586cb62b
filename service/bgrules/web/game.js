// What a player can do in the game. The API decides all of it.
//
// A frame is one moment of the game:
//   position, dice  as the API has them
//   steps           the part of a move made so far, or else
//   preview         the notation of a move that is shown and not yet played
//   last            the play that led here
//   game, turn, result  what this frame adds to the record; `isFirst` starts a new record
//   origin          the turn of a record from which this is explored
//   id              of the record that it starts

import { idOf, readAddress, readId } from "./address.js";
import { accepted, post, postAll } from "./api.js";
import { nodeAfter, notations } from "./graph.js";
import { rolledOnce } from "./rolls.js";
import { setUp } from "./saving.js";
import { commit, state } from "./state.js";

async function factsOf({ position, dice }) {
  const [converted, cube, result, graph] = await postAll(
    ["v1/positions/convert", { position, dice }],
    ["v1/cube", { position, dice }],
    ["v1/result", { position }],
    ...(dice ? [["v1/moves/graph", { position: { ...position, resignation: undefined }, dice }]] : []),
  );
  return { ...accepted(converted), ...cube, ...result, graph: graph?.nodes && graph };
}

/** Go on to a frame, from which Undo comes back. `facts` may be given if they are known. */
export function advance(frame, facts, page = {}, options = {}) {
  const before = state.page?.frame;
  const past = before ? [...state.page.past, before] : [];
  const origin = frame.isFirst ? frame.origin : before.origin;
  commit({ view: "play", frame: { steps: [], ...frame, origin }, facts, past, ...page }, options);
}

const goTo = async (frame, page, options) => advance(frame, await factsOf(frame), page, options);

export async function startGame(request, { isFirst = true, ...options } = {}, page = {}) {
  const { position, dice, recorded } = await post("v1/games", request);
  await goTo({ position, dice, game: recorded, isFirst, id: Math.random() }, page, options);
}

export async function nextGame() {
  const previous = state.page.facts.position;
  const rolls = await rolledOnce("opening", async () => (await post("v1/games", { previous })).opening_rolls);
  await startGame({ previous, opening_rolls: rolls }, { isFirst: false });
}

export const explore = (position, dice, origin) => goTo({ ...setUp(position, dice), origin });

/** Show a view. That ends any exploring, and puts the player's own game back as it was. */
export async function showView(view, page = {}) {
  const frames = [...state.page.past, state.page.frame];
  const own = frames.findLastIndex((frame) => !frame.origin);
  const game = state.page.frame.origin && {
    frame: frames[own],
    facts: await factsOf(frames[own]),
    past: frames.slice(0, own),
  };
  if (game || view !== state.page.view || page.place) {
    commit({ view, ...game, ...page }, { replaces: view === state.page.view && !game });
  }
}

/** Each step and a chosen move get a frame of their own, so that Undo can take them back. */
export async function load({ id, dice, steps = [], preview, ...page }, options) {
  const { opening, ...request } = readId(id);
  const read = await post("v1/positions/convert", { ...request, dice });
  const { dice: _, ...position } = read.position; // A frame keeps its dice beside the position.
  const first = { ...setUp({ ...position, ...(opening && { opening }) }, read.dice), steps: [] };
  const facts = await factsOf(first);
  const frames = [first];
  const begun = { position: first.position, dice: first.dice, steps: [] };
  if (facts.graph && nodeAfter(facts.graph, steps)?.complete === false) {
    frames.push(...steps.map((_, index) => ({ ...begun, steps: steps.slice(0, index + 1) })));
  }
  if (facts.graph && !steps.length && notations(facts.graph).includes(preview)) frames.push({ ...begun, preview });
  const past = [...(state.page ? [...state.page.past, state.page.frame] : []), ...frames];
  commit({ view: "play", frame: past.pop(), facts, past, ...page }, options);
  return (read.warnings ?? []).filter((warning) => !warning.id);
}

/** An ID, or an address of this page. Loading the game that is shown changes nothing. */
export async function loadTyped(text) {
  const { facts } = state.page;
  if ([idOf(facts), facts.xgid, location.href].includes(text.trim())) return [];
  const address = readAddress(text);
  return load(address?.id ? address : { id: text });
}

export const setDice = (dice) => goTo({ position: state.page.frame.position, dice });

export async function roll() {
  await setDice(await rolledOnce("turn", async () => (await post("v1/dice", {})).dice));
}

/** A move that is begun outlasts an offer to resign. */
export async function act(action) {
  const { frame, facts } = state.page;
  const request = { position: frame.position, dice: frame.dice, player: facts.cube.player, action };
  const { position, move, recorded, result } = await post("v1/actions", request);
  const last = move && { player: request.player, dice: frame.dice, notation: move.notation };
  const turnSoFar = move || result ? { dice: null } : { dice: frame.dice, steps: frame.steps, preview: frame.preview };
  await goTo({ position, ...turnSoFar, last, turn: recorded, result });
}

export async function undo() {
  const { frame: now, facts, past } = state.page;
  const frame = past.at(-1);
  if (!frame) return;
  commit({ frame, facts: turnOf(frame) === turnOf(now) ? facts : await factsOf(frame), past: past.slice(0, -1) });
}

/** The same for two frames exactly if they have the same legal moves. */
export const turnOf = ({ position, dice }) => JSON.stringify([position, dice]);
