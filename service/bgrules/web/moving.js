// Making a move, by any mix of clicks, typing and the list. The turn's graph says what is legal.

import { accepted, post, postAll } from "./api.js";
import { act, advance } from "./game.js";
import { leadsTo, nodeAfter, routes, routesTo } from "./graph.js";
import { legsOf, OFF } from "./legs.js";
import { commit, setDraft, state, update } from "./state.js";

/** Show a whole move in place of any part of one. */
export function preview(notation) {
  const { frame, facts } = state.page;
  if (frame.preview) commit({ frame: { ...frame, preview: notation } }, { replaces: true });
  else advance({ position: frame.position, dice: frame.dice, preview: notation }, facts);
}

/** Typed text goes on with the move that is begun on the board, or gives all of that move. */
export async function playTyped(text) {
  const { position, dice, steps } = state.page.frame;
  const readings = [[...steps.map((step) => `${step.from}/${step.to}`), text].join(" "), text];
  const verdicts = await postAll(...readings.map((move) => ["v1/moves/validate", { position, dice, move }]));
  const [rest, whole] = verdicts;
  const keepsSteps = whole.legal && leadsTo(state.page.facts.graph, movingNode(), whole.move.notation);
  if (rest.legal || keepsSteps) {
    const { move } = rest.legal ? rest : whole;
    await act({ type: "move", move: move.steps });
    return update({ verdict: { isLegal: true, words: `${move.notation} is a legal move.` } });
  }
  const { code, message } = accepted(rest).reason;
  const more = code === "must_play_more_dice" && legsOf(text).reduce(withLeg, steps);
  if (more?.length > steps.length) {
    await makeSteps(more);
    return update({ verdict: { isLegal: false, words: `The move may not end there. ${message}` } });
  }
  if (whole.legal) throw new Error("That move leaves out the step that is made on the board. Undo it first.");
  throw new Error(`That move is not legal. ${message}`);
}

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
  if (place === selected) return setDraft({ selected: undefined });
  const isTarget = routesTo(graph, node, selected, place).length > 0;
  if (!isTarget && routes(graph, node, place).length) return setDraft({ selected: place });
  if (selected !== undefined) return moveChecker(selected, place);
  const [die] = node.dice_left;
  await moveChecker(place, Math.max(place - die, OFF), die);
}

/** What is typed and not yet played stays in its box. */
export async function moveChecker(from, to, die = undefined) {
  const { frame, facts } = state.page;
  const { move } = state.draft;
  const ways = routesTo(facts.graph, movingNode(), from, to);
  if (from === OFF) throw new Error("This tray holds checkers that are borne off. To bear one off, pick it up first.");
  if (ways.length > 1) throw new Error("There are several ways there, and they hit: move one die at a time.");
  if (!ways.length) return refuse({ from, to, die });
  await makeSteps(withLeg(frame.steps, [from, to]));
  if (state.page.frame.steps.length) setDraft({ move });
}

function makeSteps(steps) {
  const { frame, facts } = state.page;
  if (nodeAfter(facts.graph, steps).complete) return act({ type: "move", move: steps });
  advance({ position: frame.position, dice: frame.dice, steps }, facts);
}

function movingNode() {
  const { frame, facts } = state.page;
  if (facts.result) throw new Error("The game is over.");
  if (frame.position.cube.offer || frame.position.resignation) throw new Error("The offer must be answered first.");
  if (!facts.graph) throw new Error("Roll first.");
  return nodeAfter(facts.graph, frame.steps);
}

/** The graph does not hold this step. Ask the API why not. */
async function refuse(step) {
  const { position, dice, steps } = state.page.frame;
  await post("v1/moves/next", { position, dice, steps: [...steps, step] });
}
