// The game: its board, what the player can do next, and its turns so far.

import { boardPicture } from "./board.js";
import { gameDrawers } from "./drawers.js";
import { act, beforeTheRoll, nextGame, roll, showView, turnOf, undo } from "./game.js";
import { nodeAfter, notations, routes } from "./graph.js";
import { legsOf } from "./legs.js";
import { html, nothing } from "./lit-html.js";
import { playTyped, preview } from "./moving.js";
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
  const buttons = future
    ? html`<div id="actions" data-phase="earlier">${stepButtons(stepGame)} ${button("Play from here", playFromHere)}</div>`
    : html`<div id="actions" class="decisions" data-phase=${turnOf(moment)}>${nextControls(moment, facts, node)}</div>
        <button type="button" ?disabled=${moment.isFirst} @click=${() => run(undo)}>Undo</button>`;
  const words = html`${message()} ${verdict()} ${origin ? exploring(origin) : nothing} ${hint(moment, facts, node, rows[current])}`;
  const picture = board(moment, facts, node, { play, numberedFor });
  const standing = { toAct: facts.cube.player, numberedFor, result: facts.result };
  return html`
    ${table(picture, (player) => about(moment, facts, player), standing)}
    ${controls(statusWords(moment, facts, node), buttons, words, cubeLine(moment, facts))}
    <div id="panels">
      <section id="sheet" aria-label="Turns and moves">
        <h2>Turns <span class="hint">Click one, or step with \u2190 and \u2192</span></h2>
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
  };
  return html`<div id="board" data-phase=${turnOf(moment)} @pointerdown=${press} @touchstart=${holdStill} @keydown=${pressKey}>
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
  if (node.complete) return `${player} cannot play ${dice.join("-")}`;
  return `${player} to play ${(steps.length ? node.dice_left : dice).join("-")}${notation ? `: ${notation}?` : ""}`;
}

/** Double keeps a place of its own, so no answer to a double can appear under it. */
function cubeLine(moment, facts) {
  const { future } = state.page;
  const control =
    moment.isFirst && moment.dice && facts.unrolled.can_double && !future
      ? button("Before the roll", beforeTheRoll)
      : button("Double", () => act({ type: "double" }), { isOff: future || !facts.cube.can_double });
  return html`<div id="cube-line" data-phase=${turnOf(moment)}><p id="cube-words">${cubeWords(moment.position, facts)}</p> ${control}</div>`;
}

function hint({ position, last, isFirst }, { result }, node, { player, words }) {
  if (state.page.future) {
    return html`<p id="earlier" class="note warning">An earlier turn${player ? `: ${capital(player)} ${words}` : ""}. Playing from here drops the later ones.</p>`;
  }
  if (last) {
    return html`<p id="last" class="hint">${capital(last.player)} played ${last.dice.join("-")}: ${playWords(last.notation)}</p>`;
  }
  if (!node || result || position.resignation) {
    return html`<p class="hint">${isFirst ? "This is the position that was loaded." : "Undo takes the last action back."}</p>`;
  }
  return html`<p class="hint">${node.complete ? "Pass the turn, or type a move to learn why it is not legal." : "Drag or click a checker, type a move, or choose a legal one."}</p>`;
}

/** The browser's history may lead here after another record was opened. */
function exploring({ words, place, record }) {
  const back =
    record === state.source.id
      ? button("Back to the record", () => showView("record", { place }))
      : button("Back to the game", () => showView("play"));
  return html`<p id="origin"><span>Exploring from ${words}.</span> ${back}</p>`;
}

/** Each phase has a template of its own, so no button turns into another under the focus. */
function nextControls({ position, preview: chosen }, { cube, result }, node) {
  const primary = (label, work) => button(label, work, { look: "primary" });
  const action = (type, look, label = capital(type)) => button(label, () => act({ type }), { look });
  if (result?.match_winner)
    return html`<button type="button" class="primary" popovertarget="new-game">New match</button>`;
  if (result) return html`${primary("Next game", nextGame)}`;
  if (position.resignation) {
    return html`${action("accept_resignation", "primary", "Accept")} ${action("reject_resignation", "", "Reject")}`;
  }
  if (position.cube.offer) return html`${cube.actions.map((type) => action(type, type === "take" ? "primary" : ""))}`;
  if (!node) return html`${primary("Roll", roll)}`;
  const text = state.draft.move ?? chosen ?? "";
  const passes = node.complete && !text.trim();
  return html`<form @submit=${decision(() => (passes ? act({ type: "move", move: [] }) : playTyped(text)))}>
    <input id="notation" class="wide" aria-label="Move" placeholder="8/5 6/5" maxlength="150" ?required=${!passes} .value=${text}
           @input=${typing("move")} @pointerdown=${selectAll} @click=${selectAll} autocomplete="off" autocapitalize="off" spellcheck="false">
    <button class="primary">${passes ? "Pass the turn" : "Play"}</button>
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
