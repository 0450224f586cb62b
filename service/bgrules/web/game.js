// What a player can do in the game. The API decides all of it.
//
// A frame is one moment of the game:
//   position, dice  as the API has them
//   steps           the part of a move made so far, or else
//   preview         the notation of a move that is shown and not yet played
//   last            the play that led here
//   game, turn, result  what this frame adds to the record; `isFirst` starts a new record
//   origin          the turn of a record from which this is explored

import { readId } from "./address.js";
import { accepted, download, post, postAll } from "./api.js";
import { nodeAfter, notations, routes, routesTo } from "./graph.js";
import { commit, setDraft, state } from "./state.js";

async function factsOf({ position, dice }) {
  const [converted, cube, result, graph] = await postAll(
    ["v1/positions/convert", { position, dice }],
    ["v1/cube", { position, dice }],
    ["v1/result", { position }],
    ...(dice ? [["v1/moves/graph", { position, dice }]] : []),
  );
  return { ...accepted(converted), ...cube, ...result, graph: graph?.nodes && graph };
}

/** Go on to a frame, from which Undo comes back. `facts` may be given if they are known. */
function advance(frame, facts, page = {}, options = {}) {
  const before = state.page?.frame;
  const past = before ? [...state.page.past, { ...before, preview: undefined }] : [];
  const origin = frame.isFirst ? frame.origin : before.origin;
  commit({ view: "play", frame: { steps: [], ...frame, origin }, facts, past, ...page }, options);
}

const goTo = async (frame, page, options) => advance(frame, await factsOf(frame), page, options);

export async function startGame(request, { isFirst = true, ...options } = {}, page = {}) {
  const { position, dice, recorded } = await post("v1/games", request);
  await goTo({ position, dice, game: recorded, isFirst }, page, options);
}

export function nextGame() {
  const { position, result } = state.page.facts;
  return startGame({ match: result.match, rules: position.rules }, { isFirst: false });
}

/** A frame from which a new record starts. */
export function setUp(position, dice) {
  const { score, crawford } = position.match ?? {};
  return {
    position,
    dice,
    isFirst: true,
    game: { score, crawford, start: position.opening ? undefined : position, turns: [] },
  };
}

export const explore = (position, dice, origin) => goTo({ ...setUp(position, dice), origin });

export async function load({ id, dice, steps = [], preview, ...page }, options) {
  const { opening, ...request } = readId(id);
  const read = await post("v1/positions/convert", { ...request, dice });
  // The game's own XGID stands for the game, with the options that an XGID cannot carry.
  const isOwn = id.trim() === state.page?.facts.xgid;
  const frame = setUp(isOwn ? state.page.facts.position : { ...read.position, ...(opening && { opening }) }, read.dice);
  const facts = await factsOf(frame);
  if (facts.graph && nodeAfter(facts.graph, steps)?.complete === false) frame.steps = steps;
  if (facts.graph && !steps.length && notations(facts.graph).includes(preview)) frame.preview = preview;
  advance(frame, facts, page, options);
  return read.warnings ?? [];
}

export async function setDice(dice) {
  await goTo({ position: state.page.frame.position, dice: dice ?? (await post("v1/dice", {})).dice });
}

export async function act(action) {
  const { frame, facts } = state.page;
  const request = { position: frame.position, dice: frame.dice, player: facts.cube.player, action };
  const { position, move, recorded, result } = await post("v1/actions", request);
  const last = move && { player: request.player, dice: frame.dice, notation: move.notation };
  await goTo({ position, dice: move || result ? null : frame.dice, last, turn: recorded, result });
}

export async function undo() {
  const { frame: now, facts, past } = state.page;
  const frame = past.at(-1);
  if (!frame) return;
  const isSameTurn = JSON.stringify([frame.position, frame.dice]) === JSON.stringify([now.position, now.dice]);
  commit({ frame, facts: isSameTurn ? facts : await factsOf(frame), past: past.slice(0, -1) });
}

/** Show a whole move in place of any part of one. */
export function preview(notation) {
  commit({ frame: { ...state.page.frame, steps: [], preview: notation } }, { replaces: true });
}

/** Typed text is the rest of the move that is begun on the board, or else a whole move. */
export async function playTyped(text) {
  const { position, dice, steps } = state.page.frame;
  const readings = [[...steps.map((step) => `${step.from}/${step.to}`), text].join(" "), text];
  const verdicts = await postAll(...readings.map((move) => ["v1/moves/validate", { position, dice, move }]));
  const legal = verdicts.find((verdict) => verdict.legal);
  if (!legal) throw new Error(accepted(verdicts[0]).reason.message);
  await act({ type: "move", move: legal.move.steps });
}

/** A click on a place picks a checker up, puts it back, or moves it there. */
export async function choose(place) {
  const { graph } = state.page.facts;
  const node = movingNode();
  const { selected } = state.draft;
  if (place === selected) return setDraft({ selected: undefined });
  const isTarget = routesTo(graph, node, selected, place).length > 0;
  if (!isTarget && routes(graph, node, place).length) return setDraft({ selected: place });
  if (selected !== undefined) return moveChecker(selected, place);
  const [die] = node.dice_left;
  await refuse({ from: place, to: Math.max(place - die, 0), die });
}

export async function moveChecker(from, to) {
  const { frame, facts } = state.page;
  const ways = routesTo(facts.graph, movingNode(), from, to);
  if (ways.length > 1) throw new Error("There are several ways there, and they hit: move one die at a time.");
  if (!ways.length) return refuse({ from, to });
  const steps = [...frame.steps, ...ways[0].map(({ from, to, die }) => ({ from, to, die }))];
  if (nodeAfter(facts.graph, steps).complete) return act({ type: "move", move: steps });
  advance({ position: frame.position, dice: frame.dice, steps }, facts);
}

function movingNode() {
  const { frame, facts } = state.page;
  if (facts.graph) return nodeAfter(facts.graph, frame.steps);
  if (facts.result) throw new Error("The game is over.");
  throw new Error(
    frame.position.cube.offer || frame.position.resignation ? "The offer must be answered first." : "Roll first.",
  );
}

/** The graph does not hold this step. Ask the API why not. */
async function refuse(step) {
  const { position, dice, steps } = state.page.frame;
  await post("v1/moves/next", { position, dice, steps: [...steps, step] });
}

export async function saveGame(format) {
  const frames = [...state.page.past, state.page.frame];
  const played = frames.slice(frames.findLastIndex((frame) => frame.isFirst));
  const games = [];
  for (const { game, turn, result } of played) {
    if (game) games.push({ ...game, turns: [] });
    if (turn) games.at(-1).turns.push(turn);
    if (result) games.at(-1).result = result;
  }
  const { match, rules } = played[0].position;
  await download("game", { record: { match_length: match?.length, rules, games } }, format);
}
