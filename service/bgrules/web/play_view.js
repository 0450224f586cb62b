// The game: its board, what the player can do next, and its turns so far.
//
// A second tap must decide nothing, so no decision appears where one that leads to it stood. The first
// row has three places beside Undo, and the cube's line has two:
//
//   left             middle             right
//   Roll, Pass       Roll, Beaver,      Play, End turn, Take
//                    Next game
//   Accept, Reject                      Double, Raccoon

import { boardPicture } from "./board.js";
import { gameDrawers } from "./drawers.js";
import { act, beforeTheRoll, nextGame, roll, showView, undo } from "./game.js";
import { nodeAfter, notations, routes } from "./graph.js";
import { legsOf } from "./legs.js";
import { html, nothing } from "./lit-html.js";
import { confirmMove, playTyped, preview } from "./moving.js";
import { button, controls, message, selectAll, table, typing, verdict } from "./parts.js";
import { holdStill, press, pressKey } from "./pointer.js";
import { decision, run, state } from "./state.js";
import { stepButtons, turnList } from "./turn_list.js";
import { currentRow, playFromHere, showTurn, stepGame, turnRows } from "./turns.js";
import { capital, counted, cubeWords, kindWords, playWords, resultWords } from "./words.js";

export function playView() {
  const { moment, facts, future, origin } = state.page;
  const node = facts.graph && nodeAfter(facts.graph, moment.steps);
  const rows = turnRows();
  const current = currentRow(rows);
  const { turn } = rows[current];
  const play = arrowsOf(moment, turn);
  const numberedFor = play?.player ?? moment.position.turn;
  const buttons = html`<div id="actions" class="decisions">${future ? nothing : nextControls(moment, facts, node)}</div>
    <button type="button" ?disabled=${moment.isFirst || future} @click=${() => run(undo)}>Undo</button>`;
  const words = html`${message()} ${verdict()} ${origin ? exploring(origin) : nothing} ${hint(moment, facts, node, rows[current])}`;
  const picture = board(moment, facts, node, { play, numberedFor });
  const standing = { toAct: facts.cube.player, numberedFor, result: facts.result };
  return html`
    ${table(picture, (player) => about(moment, facts, player), standing)}
    ${controls(statusWords(moment, facts, node), buttons, words, { more: cubeLine(moment, facts) })}
    <div id="panels">
      <section id="sheet" aria-label="Turns and moves">
        <div id="steps" role="group" aria-label="Step through the turns">
          ${stepButtons(stepGame, { isAtStart: !current, isAtEnd: !future })}
          ${button("Play from here", playFromHere, { isOff: !future })}
        </div>
        ${turnList(rows, current, showTurn)} ${node && !future ? moveList(moment, facts) : nothing}
      </section>
      ${gameDrawers(moment, facts)}
    </div>
  `;
}

/** The play that is chosen, or that followed at an earlier turn, or else the one that led here. */
function arrowsOf({ position, preview: chosen, last }, turn) {
  const notation = turn?.type === "move" ? turn.notation : chosen;
  if (notation) return { player: position.turn, legs: legsOf(notation) };
  return last && { player: last.player, legs: legsOf(last.notation), isMade: true };
}

const isToConfirm = ({ position, preview: chosen }, node) => Boolean(node?.complete || chosen) && !position.resignation;

function board(moment, { graph }, node, shown) {
  const { position, dice } = moment;
  const { bottom, home, future } = state.page;
  const { selected, hand } = state.draft;
  const scene = {
    ...shown,
    board: node?.board ?? position.board,
    cube: position.cube,
    bottom,
    home,
    mover: position.turn,
    dice,
    diceLeft: node?.dice_left,
    sources: position.resignation || future ? [] : node?.next.map((edge) => edge.from),
    targets: node && routes(graph, node, selected).map((route) => route.at(-1).to),
    selected,
    hand,
    onDice: isToConfirm(moment, node) && !future && decision(confirmMove),
  };
  return html`<div id="board" @pointerdown=${press} @touchstart=${holdStill} @keydown=${pressKey}>
    ${boardPicture(scene)}
  </div>`;
}

function about({ position, steps }, { pips, result }, player) {
  const match = result?.match ?? position.match;
  const results = [...state.page.past.map((moment) => moment.result), result];
  const won = results.reduce((sum, each) => sum + (each?.winner === player ? each.points : 0), 0);
  return {
    name: capital(player),
    // The API has counted the pips before this turn's steps, which would have changed them.
    more: steps.length ? "" : counted(pips[player], "pip"),
    score: match ? match.score[player] : won,
    length: match?.length,
    isCrawford: !result && match?.crawford,
  };
}

function statusWords({ position, dice, steps, preview: notation }, { cube, result }, node) {
  if (result) return resultWords(result);
  const player = capital(cube.player);
  if (position.resignation) return `${player} to answer the offer to resign a ${kindWords(position.resignation.kind)}`;
  if (position.cube.offer) return `${player} to answer the ${position.cube.offer}`;
  if (!node) return `${player} to roll`;
  if (node.complete && steps.length) return `${player} to confirm ${node.notation}`;
  if (node.complete) return `${player} cannot play ${dice.join("-")}`;
  return `${player} to play ${(steps.length ? node.dice_left : dice).join("-")}${notation ? `: ${notation}?` : ""}`;
}

function cubeLine(moment, facts) {
  const { future } = state.page;
  const words =
    moment.position.resignation && !future
      ? html`${action("accept_resignation", "primary", "Accept")} ${action("reject_resignation", "", "Reject")}`
      : html`<p id="cube-words">${cubeWords(moment.position, facts)}</p>`;
  const offer = !future && facts.cube.actions.includes("raccoon") ? "raccoon" : "double";
  const control = button(capital(offer), () => act({ type: offer }), {
    isOff: future || !facts.cube.actions.includes(offer),
  });
  return html`<div id="cube-line" class="decisions">${words} ${control}</div>`;
}

function hint({ position, dice, steps, last, isFirst }, { result, unrolled }, node, { player, words }) {
  if (state.page.future) {
    return html`<p id="earlier" class="note warning">An earlier turn${player ? `: ${capital(player)} ${words}` : ""}. Playing from here drops the later ones.</p>`;
  }
  if (last) {
    return html`<p id="last" class="hint">${capital(last.player)} played ${last.dice.join("-")}: ${playWords(last.notation)}</p>`;
  }
  if (!node || result || position.resignation) {
    return html`<p class="hint">${isFirst ? "This is the position that was loaded." : "Undo takes the last action back."}</p>`;
  }
  const whole = steps.length
    ? "Press Play or tap the dice to end the turn, or Undo."
    : "End the turn, or type a move to learn why it is not legal.";
  const advice = node.complete ? whole : "Drag or click a checker, type a move, or choose a legal one.";
  return html`<p id="advice" class="hint"><span>${advice}</span> ${isFirst && dice && unrolled.can_double ? button("Before the roll", beforeTheRoll) : nothing}</p>`;
}

/** The browser's history may lead here after another record was opened. */
function exploring({ words, place, record }) {
  const back =
    record === state.source.id
      ? button("Back to the record", () => showView("record", { place }))
      : button("Back to the game", () => showView("play"));
  return html`<p id="origin"><span>Exploring from ${words}.</span> ${back}</p>`;
}

const action = (type, look, label = capital(type)) => button(label, () => act({ type }), { look });

/** Each phase has a template of its own, so no button turns into another under the focus. */
function nextControls(moment, { cube, result }, node) {
  const { position, steps, preview: chosen } = moment;
  if (result?.match_winner)
    return html`<button type="button" class="primary middle" popovertarget="new-game">New match</button>`;
  if (result) return html`${button("Next game", nextGame, { look: "primary middle" })}`;
  if (position.resignation) return nothing;
  if (position.cube.offer) {
    return html`${action("pass", "left")} ${cube.actions.includes("beaver") ? action("beaver", "middle") : nothing}
      ${action("take", "primary right")}`;
  }
  if (!node) return html`${button("Roll", roll, { look: "primary left-two" })}`;
  const text = state.draft.move ?? chosen ?? "";
  const isTyped = text.trim() !== "";
  return html`<form @submit=${decision(() => (isTyped ? playTyped(text) : confirmMove()))}>
    <input id="notation" class="left-two" aria-label="Move" placeholder="8/5 6/5" maxlength="150" .value=${text}
           @input=${typing("move")} @pointerdown=${selectAll} @click=${selectAll} autocomplete="off" autocapitalize="off" spellcheck="false">
    <button class="primary right" ?disabled=${!isTyped && !node.complete}>${node.complete && !steps.length && !isTyped ? "End turn" : "Play"}</button>
  </form>`;
}

function moveList({ position, preview: chosen }, { graph }) {
  if (graph.nodes[0].complete || position.resignation) return nothing;
  const moves = notations(graph);
  const choice = (notation) =>
    html`<button type="button" aria-pressed=${notation === chosen} @click=${() => state.waiting || run(() => preview(notation))}>${notation}</button>`;
  return html`<h2 id="move-count">${counted(moves.length, "legal move")}</h2>
    <div id="moves">${moves.map(choice)}</div>`;
}
