// Setting a position up. Anything may be entered, and the API says whether it can be.
//
// `state.page.setUp` has:
//   board     each player's checkers on the points and the bar. The rest of their `checkers` are off
//   tool      "black" or "white", whose checkers a click adds, or "remove"
//   cursor    the place that the keyboard is on, in Black's numbers
//   the turn, the dice, the cube, the match and the rules, as the form has them

import { post } from "./api.js";
import { load, showView } from "./game.js";
import { nodeAfter } from "./graph.js";
import { BAR, countOn } from "./legs.js";
import { stopAt } from "./record.js";
import { commit, state } from "./state.js";
import { other } from "./words.js";

const HIGHEST_STACK = 15;

const eachSide = (make) => ({ black: make("black"), white: make("white") });
const total = (side) => Object.values(side).reduce((sum, count) => sum + count, 0);

function fromBoard(board) {
  const inPlay = ({ off: _, ...side }) => side;
  return { board: eachSide((player) => inPlay(board[player])), checkers: total(board.black) };
}

function fromPosition({ board, turn, cube, match, rules = {} }, dice) {
  return {
    ...fromBoard(board),
    turn,
    dice: dice?.join("-") ?? "",
    value: cube.value,
    owner: cube.owner ?? "",
    length: match?.length ?? "",
    black: match?.score.black ?? 0,
    white: match?.score.white ?? 0,
    crawford: match?.crawford ?? false,
    rules,
  };
}

function fromTheGame() {
  const { frame, facts } = state.page;
  const board = (facts.graph && nodeAfter(facts.graph, frame.steps).board) || frame.position.board;
  return fromPosition({ ...frame.position, board }, frame.dice);
}

export const newSetUp = () => ({ ...fromTheGame(), tool: "black", cursor: BAR });

/** A set-up that was left unfinished is still there. */
export async function showSetUp() {
  const { view, place, setUp } = state.page;
  if (view === "setup") return;
  const stop = view === "record" && stopAt(place);
  const started = { ...newSetUp(), ...(stop?.position && fromPosition(stop.position, stop.dice)) };
  await showView("setup", { setUp: setUp ?? started });
}

export const change = (changes) => commit({ setUp: { ...state.page.setUp, ...changes } }, { replaces: true });

const opening = async (variant) => fromBoard((await post("v1/games", { rules: { variant } })).position.board);

export const startFromTheGame = () => change(fromTheGame());
export const startFromTheOpening = async () => change(await opening(state.page.setUp.rules.variant));
export const startFromNothing = () => change({ board: eachSide(() => ({})) });

export async function setOption(name, value) {
  const { checkers } = name === "variant" ? await opening(value) : state.page.setUp;
  change({ checkers, rules: { ...state.page.setUp.rules, [name]: value } });
}

/**
 * `numbers` has a place's number for each player. `how` is a tool, or a count of the tool's colour.
 * A checker that is added to the other colour's point takes one of those away instead.
 */
export function edit(numbers, how) {
  const { board, tool } = state.page.setUp;
  const counts = eachSide((player) => countOn(board[player], numbers[player]));
  const isBar = numbers.black === BAR;
  const colour = tool === "remove" ? "black" : tool;
  if (typeof how === "number") Object.assign(counts, { [colour]: how }, !isBar && { [other(colour)]: 0 });
  else if (how === "remove") counts[counts[colour] ? colour : other(colour)] -= 1;
  else if (counts[other(how)] && !isBar) counts[other(how)] -= 1;
  else counts[how] = Math.min(counts[how] + 1, HIGHEST_STACK);
  const side = (player) => {
    const places = { ...board[player], [isBar ? "bar" : numbers[player]]: counts[player] };
    return Object.fromEntries(Object.entries(places).filter(([, count]) => count > 0));
  };
  change({ board: eachSide(side), cursor: numbers.black });
}

export const withRestOff = ({ board, checkers }) =>
  eachSide((player) => ({ ...board[player], off: Math.max(checkers - total(board[player]), 0) }));

/** If the API refuses it, the set-up stays as it is. */
export async function finish() {
  const { setUp } = state.page;
  const { turn, dice, value, owner, length, black, white, crawford, rules } = setUp;
  const score = { black: Number(black), white: Number(white) };
  const match = length ? { length: Number(length), score, crawford } : undefined;
  const cube = { value: Number(value), owner: owner || null };
  const position = { board: withRestOff(setUp), turn, cube, match, rules };
  await load({ id: JSON.stringify(position), dice: dice.match(/\d/g)?.map(Number), setUp: undefined });
}
