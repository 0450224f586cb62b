// Making a move, by any mix of clicks, typing and the list. The turn's graph says what is legal.

import { accepted, post, postAll } from "./api.js";
import { act, advance } from "./game.js";
import { leadsTo, nodeAfter, routes, routesTo } from "./graph.js";
import { legsOf, OFF } from "./legs.js";
import { commit, setDraft, state, update } from "./state.js";

/** Show a whole move in place of any part of one. */
export function preview(notation) {
  const { moment, facts } = state.page;
  if (moment.preview) commit({ moment: { ...moment, preview: notation } }, { replaces: true });
  else advance({ position: moment.position, dice: moment.dice, preview: notation }, facts);
}

/** Typed text goes on with the move that is begun on the board, or gives all of that move. */
export async function playTyped(text) {
  const { position, dice, steps } = state.page.moment;
  const readings = [[...steps.map((step) => `${step.from}/${step.to}`), text].join(" "), text];
  const requests = readings.map((move) => ["v1/moves/validate", { position, dice, move }]);
  const [rest, whole] = await postAll(...requests);
  const keepsSteps = whole.legal && leadsTo(state.page.facts.graph, movingNode(), whole.move.notation);
  if (rest.legal || keepsSteps) {
    const { move } = rest.legal ? rest : whole;
    await act({ type: "move", move: move.steps });
    return update({ verdict: { isLegal: true, words: `${move.notation} is a legal move.` } });
  }
  const { code, message } = accepted(rest).reason;
  const more = code === "must_play_more_dice" && legsOf(text).reduce(withLeg, steps);
  const goesOn = more?.length > steps.length;
  if (goesOn) makeSteps(more);
  noteRefusal(requests[0]);
  if (goesOn) return update({ verdict: { isLegal: false, words: `The move may not end there. ${message}` } });
  if (whole.legal) throw new Error("That move leaves out the step that is made on the board. Undo it first.");
  throw new Error(`That move is not legal. ${message}`);
}

/** The curl line then repeats it. */
const noteRefusal = (refused) => setDraft({ refused, answer: undefined, copied: undefined });

/** Null unless there is exactly one way. */
function withLeg(steps, [from, to]) {
  const { graph } = state.page.facts;
  const ways = steps ? routesTo(graph, nodeAfter(graph, steps), from, to) : [];
  return ways.length === 1 ? [...steps, ...ways[0].map(({ from, to, die }) => ({ from, to, die }))] : null;
}

/** A click on a place picks a checker up, puts it back, or moves it there. */
export async function choose(place) {
  const { graph } = state.page.facts;
  const node = movingNode();
  const { selected } = state.draft;
  if (node.complete && state.page.moment.steps.length) return;
  if (place === selected) return setDraft({ selected: undefined });
  const isTarget = routesTo(graph, node, selected, place).length > 0;
  if (!isTarget && routes(graph, node, place).length) return setDraft({ selected: place });
  if (selected !== undefined) return moveChecker(selected, place);
  const [die] = node.dice_left;
  await moveChecker(place, Math.max(place - die, OFF), die);
}

/** What is typed and not yet played stays in its box. */
export function moveChecker(from, to, die = undefined) {
  const { moment, facts } = state.page;
  const { move } = state.draft;
  const ways = routesTo(facts.graph, movingNode(), from, to);
  if (from === OFF) throw new Error("This tray holds checkers that are borne off. To bear one off, pick it up first.");
  if (ways.length > 1) throw new Error("There are several ways there, and they hit: move one die at a time.");
  if (!ways.length) return refuse({ from, to, die });
  makeSteps(withLeg(moment.steps, [from, to]));
  setDraft({ move });
}

/** Even a whole move can still be undone, until the player confirms it. */
function makeSteps(steps) {
  const { moment, facts } = state.page;
  advance({ position: moment.position, dice: moment.dice, steps }, facts);
}

/** End the turn with the move that is chosen from the list, or made on the board. */
export function confirmMove() {
  const { preview: chosen, steps } = state.page.moment;
  return chosen ? playTyped(chosen) : act({ type: "move", move: steps });
}

function movingNode() {
  const { moment, facts } = state.page;
  if (state.page.future) throw new Error("This is an earlier turn. To change it, choose Play from here.");
  if (facts.result) throw new Error("The game is over.");
  if (moment.position.cube.offer || moment.position.resignation) throw new Error("The offer must be answered first.");
  if (!facts.graph) throw new Error("Roll first.");
  return nodeAfter(facts.graph, moment.steps);
}

/** The graph does not hold this step. Ask the API why not. */
async function refuse(step) {
  const { position, dice, steps } = state.page.moment;
  const request = ["v1/moves/next", { position, dice, steps: [...steps, step] }];
  noteRefusal(request);
  await post(...request);
}
