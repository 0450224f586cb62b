// Setting a position up. Anything may be entered, and the API says whether it can be.
//
// `state.page.setUp` has:
//   board     each player's checkers on the points and the bar. The rest of their checkers are off
//   form      the turn, the dice, the cube and the match (see address.js), and `rules` the options
//   source    the position that it started from
//   earlier   for Undo, what each change has replaced, the latest last
//   tool      "black" or "white", whose checkers a click adds, or "remove"
//   cursor    the place that the keyboard is on, in Black's numbers

import { post } from "./api.js";
import { load, mayReplaceGame, showView } from "./game.js";
import { BAR, countOn } from "./legs.js";
import { stopAt } from "./record.js";
import { commit, state } from "./state.js";
import { other } from "./words.js";

const HIGHEST_STACK = 15;
const MOST_UNDONE = 100;

const eachSide = (make) => ({ black: make("black"), white: make("white") });
const total = (side) => Object.values(side).reduce((sum, count) => sum + count, 0);
const inPlay = (board) => eachSide((player) => withCount(board[player], "off", 0));
const entered = ({ board, form, rules }) => ({ board, form, rules });
const isSame = (one, another) => JSON.stringify(one) === JSON.stringify(another);

const withCount = (side, place, count) =>
  Object.fromEntries(Object.entries({ ...side, [place === BAR ? "bar" : place]: count }).filter(([, n]) => n > 0));

/** In the middle of a move, that is the position before it, to which the dice belong. */
function contentOf({ position: { board, turn, cube, match, resignation, rules = {} }, dice }) {
  const form = {
    checkers: total(board.black),
    turn,
    dice: dice?.join("-") ?? "",
    cube: cube.value,
    owner: cube.owner ?? "",
    offer: cube.offer ?? "",
    resigns: resignation ? `${resignation.player} ${resignation.kind}` : "",
    length: match?.length ?? "",
    black: match?.score.black ?? 0,
    white: match?.score.white ?? 0,
    crawford: match?.crawford ?? false,
  };
  return { board: inPlay(board), form, rules };
}

export function newSetUp(shown = state.page.moment) {
  const source = contentOf(shown);
  return { ...source, source, earlier: [], tool: "black", cursor: BAR };
}

/** Undo brings back only the `parts` that a change replaces, and so leaves the rest as it is by then. */
function withUndo(setUp, parts) {
  const replaced = Object.entries(entered(setUp)).filter(([part]) => part in parts);
  return [...setUp.earlier, Object.fromEntries(replaced)].slice(-MOST_UNDONE);
}

/** It starts from the position that is shown. A set-up that was left for that position is still there. */
export function showSetUp() {
  const { view, place, setUp: left } = state.page;
  if (view === "setup") return;
  const stop = view === "record" && stopAt(place);
  const fresh = newSetUp(stop?.position ? stop : undefined);
  if (left && isSame(left.source, fresh.source)) return showView("setup");
  const hasWork = left && !isSame(entered(left), left.source);
  showView("setup", { setUp: { ...fresh, earlier: hasWork ? withUndo(left, fresh) : [] } });
}

export const change = (changes) => commit({ setUp: { ...state.page.setUp, ...changes } }, { replaces: true });
export const fillIn = (fields) => change({ form: { ...state.page.setUp.form, ...fields } });
const changeWithUndo = (changes) => change({ ...changes, earlier: withUndo(state.page.setUp, changes) });

export function undoChange() {
  const { earlier } = state.page.setUp;
  change({ ...earlier.at(-1), earlier: earlier.slice(0, -1) });
}

const openingBoard = async (variant) => (await post("v1/games", { rules: { variant } })).position.board;

export const startFromTheGame = () => changeWithUndo(contentOf(state.page.moment));
export const startFromNothing = () => changeWithUndo({ board: eachSide(() => ({})) });

export async function startFromTheOpening() {
  changeWithUndo({ board: inPlay(await openingBoard(state.page.setUp.rules.variant)) });
}

export async function setOption(name, value) {
  if (name === "variant") fillIn({ checkers: total((await openingBoard(value)).black) });
  change({ rules: { ...state.page.setUp.rules, [name]: value } });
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
  const changed = eachSide((player) => withCount(board[player], numbers[player], counts[player]));
  changeWithUndo({ board: changed, cursor: numbers.black });
}

/** `to` has a place's number for each player. Without numbers, `from` and `to` are a tray. */
export function drag(player, from, to) {
  const { board } = state.page.setUp;
  if (to && to.black !== BAR && countOn(board[other(player)], to[other(player)])) {
    throw new Error("A point holds checkers of one colour. Take the others away first.");
  }
  const add = (side, place, more) =>
    place ? withCount(side, place, Math.min(countOn(side, place) + more, HIGHEST_STACK)) : side;
  changeWithUndo({ board: { ...board, [player]: add(add(board[player], from, -1), to?.[player], 1) } });
}

export const withRestOff = ({ board, form }) =>
  eachSide((player) => ({ ...board[player], off: Math.max(form.checkers - total(board[player]), 0) }));

/** If the API refuses it, the set-up stays as it is. If it is the game's own position, the game does. */
export async function finish() {
  const { setUp, moment } = state.page;
  if (isSame(entered(setUp), contentOf(moment))) return showView("play", { setUp: undefined });
  if (!mayReplaceGame()) return;
  const { turn, dice, cube, owner, offer, resigns, length, black, white, crawford } = setUp.form;
  const [player, kind] = resigns.split(" ");
  const position = {
    board: withRestOff(setUp),
    turn,
    cube: { value: cube, owner: owner || null, offer: offer || undefined },
    match: length
      ? { length: Number(length), score: { black: Number(black), white: Number(white) }, crawford }
      : undefined,
    resignation: resigns ? { player, kind } : undefined,
    rules: setUp.rules,
  };
  await load({ id: JSON.stringify(position), dice: dice.match(/\d/g)?.map(Number), setUp: undefined });
}
