// The game: its board, what the player can do next, and the ways to start another.

import { idOf } from "./address.js";
import { curlLine, post } from "./api.js";
import { boardPicture } from "./board.js";
import { act, load, nextGame, playTyped, preview, saveGame, setDice, startGame, undo } from "./game.js";
import { nodeAfter, notations, routes } from "./graph.js";
import { html, nothing } from "./lit-html.js";
import { button, downloads, message, request, status, table, turnBoard } from "./parts.js";
import { press, pressKey } from "./pointer.js";
import { goTo } from "./record.js";
import { decision, run, setDraft, state, update } from "./state.js";
import { capital, counted, kindWords, playWords, resultWords } from "./words.js";

const typing = (name) => (event) => setDraft({ [name]: event.target.value });
const field = (id) => document.getElementById(id);

export function playView() {
  const { frame, facts } = state.page;
  const node = facts.graph && nodeAfter(facts.graph, frame.steps);
  const numberedFor = frame.last?.player ?? frame.position.turn;
  return html`
    <section id="stage" aria-label="Game">
      ${table(board(frame, facts, node, numberedFor), (player) => about(frame, facts, player), numberedFor)}
      <div id="controls">
        ${frame.origin ? origin(frame.origin) : nothing} ${status(statusWords(frame, facts, node))}
        ${frame.last ? html`<p id="last" class="hint">${lastWords(frame.last)}</p>` : nothing} ${message()}
        <div class="row">
          ${nextControls(frame, facts, node)}
          <button type="button" ?disabled=${!state.page.past.length} @click=${() => run(undo)}>Undo</button>
        </div>
      </div>
    </section>
    <div id="panels">${turnPanel(frame, facts, node)} ${startPanel(facts)} ${requestPanel(frame, facts)}</div>
  `;
}

function board({ position, dice, preview: notation, last }, { graph }, node, numberedFor) {
  const { selected, hand } = state.draft;
  const scene = {
    board: node?.board ?? position.board,
    cube: position.cube,
    bottom: state.page.bottom,
    mover: position.turn,
    numberedFor,
    dice,
    diceLeft: node?.dice_left,
    play: notation ? { player: position.turn, notation } : last && { ...last, isMade: true },
    sources: node?.next.map((edge) => edge.from),
    targets: node && routes(graph, node, selected).map((route) => route.at(-1).to),
    selected,
    hand,
  };
  return html`<div id="board" @pointerdown=${press} @keydown=${pressKey}>${boardPicture(scene)}</div>`;
}

function about({ position, steps }, { pips, result }, player) {
  const match = result?.match ?? position.match;
  const score = match ? `score ${match.score[player]} of ${match.length}` : "money game";
  const crawford = !result && match?.crawford && "Crawford game";
  // The API has counted the pips before this turn's steps, which would have changed them.
  return `${capital(player)}: ${[score, crawford, !steps.length && counted(pips[player], "pip")].filter(Boolean).join(", ")}`;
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

const origin = ({ words, place }) =>
  html`<p id="origin" class="row spread">Exploring from ${words}. ${button("Back to the record", () => goTo(place))}</p>`;

/** Each phase has a template of its own, so no button turns into another under the focus. */
function nextControls({ position }, { cube, result }, node) {
  const action = (type, label = capital(type), look = "") => button(label, () => act({ type }), look);
  if (result) return html`${result.match_winner ? nothing : button("Next game", nextGame, "primary")}`;
  if (position.resignation)
    return html`${action("accept_resignation", "Accept")} ${action("reject_resignation", "Reject")}`;
  if (position.cube.offer) return html`${cube.actions.map((type) => action(type))}`;
  if (!node) return html`${button("Roll", () => setDice(), "primary")} ${cube.actions.map((type) => action(type))}`;
  if (node.complete) return html`${button("Pass the turn", () => act({ type: "move", move: [] }), "primary")}`;
  const text = state.draft.move ?? state.page.frame.preview ?? "";
  return html`<form class="row wide" @submit=${decision(() => playTyped(text))}>
    <input id="notation" class="wide" aria-label="Move" placeholder="8/5 6/5" maxlength="150" required .value=${text}
           @input=${typing("move")} autocomplete="off" autocapitalize="off" spellcheck="false">
    <button class="primary" @click=${(event) => event.detail > 1 && event.preventDefault()}>Play</button>
  </form>`;
}

function turnPanel({ position, steps, preview: chosen }, { graph, cube, result }, node) {
  const moves = graph && !graph.nodes[0].complete ? notations(graph) : [];
  const choice = (notation) =>
    html`<button type="button" aria-pressed=${notation === chosen} @click=${() => state.waiting || run(() => preview(notation))}>${notation}</button>`;
  const dice = state.draft.dice ?? "";
  return html`<section aria-label="This turn">
    <div ?hidden=${!moves.length}>
      <p class="hint">Click or drag a checker, type a move, or choose one of the <span id="move-count">${counted(moves.length, "legal move")}</span>.</p>
      <div id="moves">${moves.map(choice)}</div>
    </div>
    <form class="row" ?hidden=${result || position.cube.offer || position.resignation || steps.length}
          @submit=${decision(() => setDice(dice.match(/\d/g).map(Number)))}>
      <input id="dice" size="4" aria-label="Dice" placeholder="3-1" pattern="\\s*[1-6][\\-, ]?[1-6]\\s*" required .value=${dice}
             @input=${typing("dice")} inputmode="numeric" autocomplete="off" title="Two dice, such as 31 or 3-1">
      <button>${node ? "Change dice" : "Set dice"}</button>
    </form>
    <div class="row" ?hidden=${result || position.resignation}>
      <select id="kind" aria-label="What to resign">
        ${["single", "gammon", "backgammon"].map((kind) => html`<option value=${kind}>${kindWords(kind)}</option>`)}
      </select>
      ${button(`Offer to resign${cube.player ? ` as ${capital(cube.player)}` : ""}`, () => act({ type: "offer_resignation", kind: field("kind").value }))}
    </div>
    <div class="row">${turnBoard()}</div>
    ${downloads("Save the game as", saveGame)}
  </section>`;
}

function startPanel(facts) {
  const id = state.draft.id ?? idOf(facts);
  const loadId = async () => update({ message: (await load({ id })).map((warning) => warning.message).join(" ") });
  const start = () => {
    const length = field("length").valueAsNumber;
    return startGame({ match: length ? { length } : null, rules: { variant: field("variant").value } });
  };
  return html`<section aria-labelledby="start-title">
    <h2 id="start-title">Start from</h2>
    <form class="row" @submit=${decision(loadId)}>
      <label class="wide">An ID, or text that holds one
        <input id="position-id" maxlength="16384" required .value=${id} @input=${typing("id")}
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

function requestPanel({ position, dice, steps, preview: move }, { graph, result }) {
  let [path, body] = result ? ["v1/result", { position }] : [graph ? "v1/moves" : "v1/cube", { position, dice }];
  if (steps.length) [path, body] = ["v1/moves/next", { position, dice, steps }];
  if (move) [path, body] = ["v1/moves/validate", { position, dice, move }];
  const send = async () => setDraft({ answer: JSON.stringify(await post(path, body), null, 2) });
  const { answer } = state.draft;
  return request(
    curlLine(path, JSON.stringify(body)),
    answer ? html`<pre id="answer" tabindex="0">${answer}</pre>` : button("Show its answer", send),
  );
}
