// The game: its board, what the player can do next, and the ways to start another.

import { idOf } from "./address.js";
import { curlLine, post } from "./api.js";
import { boardPicture } from "./board.js";
import { act, loadTyped, nextGame, roll, setDice, showView, startGame, undo } from "./game.js";
import { nodeAfter, notations, routes } from "./graph.js";
import { legsOf } from "./legs.js";
import { html, nothing } from "./lit-html.js";
import { playTyped, preview } from "./moving.js";
import {
  button,
  controls,
  DICE_PATTERN,
  downloads,
  message,
  request,
  seatButtons,
  selectAll,
  status,
  table,
  verdict,
} from "./parts.js";
import { holdStill, press, pressKey } from "./pointer.js";
import { saveGame, startsFromASetUp } from "./saving.js";
import { decision, run, setDraft, state, update } from "./state.js";
import { capital, counted, kindWords, playWords, resultWords } from "./words.js";

const ID_NAMES = { xgid: "XGID", gnubg_id: "GNU Backgammon", ogid: "OGID", fibs: "FIBS", snowie: "Snowie" };

const typing = (name) => (event) => setDraft({ [name]: event.target.value });
const field = (id) => document.getElementById(id);

export function playView() {
  const { frame, facts } = state.page;
  const node = facts.graph && nodeAfter(facts.graph, frame.steps);
  const numberedFor = frame.last?.player ?? frame.position.turn;
  const buttons = html`<div id="actions">${nextControls(frame, facts, node)}</div>
    <button type="button" ?disabled=${!state.page.past.length} @click=${() => run(undo)}>Undo</button>`;
  const words = html`${frame.origin ? origin(frame.origin) : nothing} ${status(statusWords(frame, facts, node))}
    ${message()} ${verdict()} ${frame.position.cube.offer ? html`<p id="stake">${stakeWords(frame.position.cube)}</p>` : nothing}
    ${frame.last ? html`<p id="last" class="hint">${lastWords(frame.last)}</p>` : nothing}`;
  return html`
    <section id="stage" aria-label="Game">
      ${table(board(frame, facts, node, numberedFor), (player) => about(frame, facts, player), numberedFor)}
      ${controls(buttons, words)}
    </section>
    <div id="panels">${turnPanel(frame, facts, node)} ${startPanel(facts)} ${idPanel(facts)} ${requestPanel(frame, facts)}</div>
  `;
}

function board({ position, dice, preview: notation, last }, { graph }, node, numberedFor) {
  const { selected, hand } = state.draft;
  const scene = {
    board: node?.board ?? position.board,
    cube: position.cube,
    bottom: state.page.bottom,
    home: state.page.home,
    mover: position.turn,
    numberedFor,
    dice,
    diceLeft: node?.dice_left,
    play: notation
      ? { player: position.turn, legs: legsOf(notation) }
      : last && { player: last.player, legs: legsOf(last.notation), isMade: true },
    sources: position.resignation ? [] : node?.next.map((edge) => edge.from),
    targets: node && routes(graph, node, selected).map((route) => route.at(-1).to),
    selected,
    hand,
  };
  return html`<div id="board" @pointerdown=${press} @touchstart=${holdStill} @keydown=${pressKey}>${boardPicture(scene)}</div>`;
}

function about({ position, steps }, { pips, result }, player) {
  const match = result?.match ?? position.match;
  const score = match ? `score ${match.score[player]} of ${match.length}` : "money game";
  const standing = `: ${score}${!result && match?.crawford ? ", Crawford game" : ""}`;
  // The API has counted the pips before this turn's steps, which would have changed them.
  return { name: capital(player), standing, more: steps.length ? "" : `, ${counted(pips[player], "pip")}` };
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

const lastWords = ({ player, dice, notation }) => `${capital(player)} played ${dice.join("-")}: ${playWords(notation)}`;

const stakeWords = ({ value }) => `Take, and the cube is at ${2 * value}. Pass, and lose ${counted(value, "point")}.`;

/** The browser's history may lead here after another record was opened. */
function origin({ words, place, record }) {
  const back =
    record === state.source.id
      ? button("Back to the record", () => showView("record", { place }))
      : button("Back to the game", () => showView("play"));
  return html`<p id="origin"><span>Exploring from ${words}.</span> ${back}</p>`;
}

/** Each phase has a template of its own, so no button turns into another under the focus. */
function nextControls({ position }, { cube, result }, node) {
  const action = (type, label = capital(type)) => button(label, () => act({ type }));
  const primary = (label, work) => button(label, work, { look: "primary" });
  if (result) return html`${result.match_winner ? nothing : primary("Next game", nextGame)}`;
  if (position.resignation)
    return html`${action("accept_resignation", "Accept")} ${action("reject_resignation", "Reject")}`;
  if (position.cube.offer) return html`${cube.actions.map((type) => action(type))}`;
  if (!node) return html`${primary("Roll", roll)} ${cube.actions.map((type) => action(type))}`;
  if (node.complete) return html`${primary("Pass the turn", () => act({ type: "move", move: [] }))}`;
  const text = state.draft.move ?? state.page.frame.preview ?? "";
  return html`<form @submit=${decision(() => playTyped(text))}>
    <input id="notation" class="wide" aria-label="Move" placeholder="8/5 6/5" maxlength="150" required .value=${text}
           @input=${typing("move")} @pointerdown=${selectAll} @click=${selectAll} autocomplete="off" autocapitalize="off" spellcheck="false">
    <button class="primary">Play</button>
  </form>`;
}

function turnPanel({ position, steps, preview: chosen }, { graph, cube, result }, node) {
  const moves = graph && !graph.nodes[0].complete && !position.resignation ? notations(graph) : [];
  const choice = (notation) =>
    html`<button type="button" aria-pressed=${notation === chosen} @click=${() => state.waiting || run(() => preview(notation))}>${notation}</button>`;
  const dice = state.draft.dice ?? "";
  const isRollFixed = result || position.cube.offer || position.resignation || steps.length;
  const resign = () => act({ type: "offer_resignation", kind: field("kind").value });
  return html`<section aria-label="This turn">
    <p class="hint">Click or drag a checker, type a move, or choose one here.</p>
    <h2 id="move-count">${moves.length ? counted(moves.length, "legal move") : "No move to choose"}</h2>
    <div id="moves">${moves.map(choice)}</div>
    <form class="row" @submit=${decision(() => setDice(dice.match(/\d/g).map(Number)))}>
      <input id="dice" size="4" aria-label="Dice" placeholder="3-1" pattern=${DICE_PATTERN} required .value=${dice}
             ?disabled=${isRollFixed} @input=${typing("dice")} inputmode="numeric" autocomplete="off" title="Two dice, such as 31 or 3-1">
      <button ?disabled=${isRollFixed}>${node ? "Change dice" : "Set dice"}</button>
    </form>
    <div class="row">
      <select id="kind" aria-label="What to resign">
        ${["single", "gammon", "backgammon"].map((kind) => html`<option value=${kind}>${kindWords(kind)}</option>`)}
      </select>
      ${button(`Offer to resign${cube.player ? ` as ${capital(cube.player)}` : ""}`, resign, { look: "resign", isOff: result || position.resignation })}
    </div>
    ${seatButtons()} ${downloads("Save the game as", saveGame, { hasSetUp: startsFromASetUp() })}
  </section>`;
}

function startPanel(facts) {
  const id = state.draft.id ?? idOf(facts);
  const loadId = async () => update({ message: (await loadTyped(id)).map((warning) => warning.message).join(" ") });
  const start = () => {
    const length = field("length").valueAsNumber;
    return startGame({ match: length ? { length } : null, rules: { variant: field("variant").value } });
  };
  return html`<section aria-labelledby="start-title">
    <h2 id="start-title">Start from</h2>
    <form class="row" @submit=${decision(loadId)}>
      <label class="wide">An ID, a link, or text with an ID
        <input id="position-id" maxlength="16384" required .value=${id} @input=${typing("id")} @pointerdown=${selectAll} @click=${selectAll}
               autocomplete="off" autocapitalize="off" spellcheck="false">
      </label>
      <button>Load</button>
    </form>
    <form class="row" @submit=${decision(start)}>
      <label>Match to <input id="length" type="number" min="1" max="99" placeholder="money"></label>
      <select id="variant" aria-label="Variant">
        <option>standard</option><option>nackgammon</option><option>hypergammon</option>
      </select>
      <button>New game</button>
    </form>
  </section>`;
}

function idPanel(facts) {
  const row = ([name, label]) => {
    const lost = facts.warnings?.find((warning) => warning.id === name)?.left_out.join(", ");
    return html`<dt>${label}${lost ? ` (without ${lost})` : ""}</dt><dd>${facts[name] ?? "cannot hold this position"}</dd>`;
  };
  return html`<section aria-labelledby="ids-title">
    <h2 id="ids-title">This position as an ID</h2>
    <div id="ids" role="group" aria-label="The IDs" tabindex="0"><dl>${Object.entries(ID_NAMES).map(row)}</dl></div>
  </section>`;
}

function requestPanel({ position, dice, steps, preview: move }, { graph, result }) {
  let [path, body] = result ? ["v1/result", { position }] : [graph ? "v1/moves" : "v1/cube", { position, dice }];
  if (steps.length) [path, body] = ["v1/moves/next", { position, dice, steps }];
  if (move) [path, body] = ["v1/moves/validate", { position, dice, move }];
  if (position.resignation) [path, body] = ["v1/cube", { position, dice }];
  const send = async () => setDraft({ answer: JSON.stringify(await post(path, body), null, 2) });
  const { answer } = state.draft;
  return request(
    curlLine(path, JSON.stringify(body)),
    html`${button("Show its answer", send)} ${answer ? html`<pre id="answer" tabindex="0">${answer}</pre>` : nothing}`,
  );
}
