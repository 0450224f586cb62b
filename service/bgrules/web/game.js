// The game on the board: what is shown, and what the player can do next. The API decides it all.

import { writeAddress } from "./address.js";
import { post } from "./api.js";
import { drawBoard, markPlaces } from "./board.js";
import { byId, capital, counted, element, say, task } from "./dom.js";

const past = [];
/** The position, dice and steps so far, with the API's answers about them. */
let view = null;
let selected = null;

/**
 * Show a position or an ID. `asked` says that the request to display has been made already, and
 * `bottom` keeps the board from turning with the player on turn.
 */
export async function show({ position, dice = null, steps = [], bottom }, { asked = false, undoable = true } = {}) {
  const converted = await post("v1/positions/convert", { position, dice });
  const request = { position: converted.position, dice: converted.dice };
  const next = { ...converted, steps, bottom };
  if (converted.dice) {
    next.listing = await post("v1/moves", request, { shown: !asked && !steps.length });
    next.cube = (await post("v1/cube", request)).cube;
    next.result = next.listing.result;
  } else {
    next.cube = (await post("v1/cube", request, { shown: !asked })).cube;
    next.result = (await post("v1/result", { position: converted.position })).result;
  }
  if (next.listing?.moves.length) {
    next.guide = await post("v1/moves/next", { ...request, steps }, { shown: steps.length > 0 });
  }
  if (next.guide?.complete) return act({ type: "move", move: steps });

  if (view && undoable) past.push(view);
  view = next;
  selected = null;
  renderPanel();
  await redraw();
  await writeAddress(view);
  // A control that has gone takes the focus with it.
  if (document.activeElement === document.body && past.length) {
    (byId("board").querySelector(".source") ?? byId("status")).focus({ preventScroll: true });
  }
}

export async function startGame(request) {
  await show(await post("v1/games", request, { shown: true }), { asked: true });
}

export async function setDice(dice) {
  await show({ position: view.position, dice: dice ?? (await post("v1/dice", {})).dice });
}

/** Play a move, or say why it is not legal. */
export async function play(move) {
  const request = { position: view.position, dice: view.dice, move };
  const verdict = await post("v1/moves/validate", request, { shown: true });
  if (verdict.legal) await act({ type: "move", move });
  else say(verdict.reason.message);
}

export async function undo() {
  if (past.length) await show(past.pop(), { undoable: false });
}

/** Draw the board as it stands, or the position with the arrows of `move`. */
export async function redraw(move) {
  const { position, dice, guide } = view;
  const board = move === undefined && guide ? guide.board : position.board;
  const bottom = byId("bottom").value || view.bottom || position.turn;
  await drawBoard({ position: { ...position, board }, dice, move, bottom });
  if (guide) mark();
}

async function act(action) {
  const request = { position: view.position, dice: view.dice, player: view.cube.player, action };
  const { position } = await post("v1/actions", request, { shown: true });
  await show({ position }, { asked: true });
}

function routes() {
  const singles = view.guide.next_steps.map((step) => ({ ...step, steps: [step] }));
  // Of two dice that bear the same checker off, the smaller is the usual choice.
  return [...singles.reverse(), ...view.guide.next_paths];
}

function mark() {
  const sources = routes().map((route) => route.from);
  const targets = routes().filter((route) => route.from === selected).map((route) => route.to);
  markPlaces(view.position.turn, { sources, selected, targets }, (place) => task(() => choose(place))());
}

async function choose(place) {
  if (!view.guide) return;
  const ways = routes().filter((route) => route.from === selected && route.to === place);
  const way = ways.find((route) => route.steps.slice(0, -1).every((step) => !step.hit)) ?? (ways.length === 1 && ways[0]);
  if (way) return show({ ...view, steps: [...view.steps, ...way.steps] });

  if (ways.length) say("There are several ways there, and they hit: move one die at a time.");
  else if (place === selected) selected = null;
  else if (routes().some((route) => route.from === place)) selected = place;
  else if (selected !== null) await play([...view.steps, { from: selected, to: place }]);
  else say("No checker can move from there now.");
  mark();
}

function renderPanel() {
  const { position, cube, listing, result } = view;
  const moves = listing?.moves ?? [];
  const buttons = cube.actions.map((type) => button(capital(type), () => act({ type })));
  if (listing?.forfeit) buttons.push(button("Pass the turn", () => play([])));
  if (result && !result.match_winner) {
    buttons.push(button("Next game", () => startGame({ match: result.match, rules: position.rules })));
  }
  byId("status").textContent = status();
  byId("actions").replaceChildren(...buttons);
  byId("dice-form").hidden = Boolean(result || position.cube.offer);
  byId("dice").value = view.dice?.join("-") ?? "";
  byId("move-form").hidden = !moves.length;
  byId("notation").value = "";
  byId("move-count").textContent = counted(moves.length, "legal move");
  byId("moves").replaceChildren(...moves.map(moveChoice));
  byId("undo").disabled = !past.length;
  byId("position-id").value = view.xgid ?? "";
}

function status() {
  const { position, dice, cube, listing, guide, result } = view;
  if (result) {
    const match = result.match_winner ? " and the match" : "";
    return `${capital(result.winner)} wins ${counted(result.points, "point")}${match}`;
  }
  const player = capital(cube.player);
  if (position.cube.offer) return `${player} to answer the ${position.cube.offer}`;
  if (!dice) return `${player} to roll`;
  if (listing.forfeit) return `${player} cannot play ${dice.join("-")}`;
  return `${player} to play ${(view.steps.length ? guide.dice_left : dice).join("-")}`;
}

function button(label, work) {
  return element("button", { type: "button", onclick: task(work) }, label);
}

function moveChoice({ notation }) {
  const onchange = (event) => {
    byId("notation").value = notation;
    task(() => event.target.isConnected && redraw(notation))();
  };
  return element("label", {}, element("input", { type: "radio", name: "move", onchange }), notation);
}
