// What is one click away from the game: a new one, its IDs, saving it, its request, and the rest.

import { curlLine, post, Refusal } from "./api.js";
import { act, loadTyped, mayReplaceGame, setDice, startGame } from "./game.js";
import { html, nothing } from "./lit-html.js";
import { button, DICE_PATTERN, downloads, drawer, request, seatButtons, selectAll, typing } from "./parts.js";
import { saveGame, startsFromASetUp } from "./saving.js";
import { decision, setDraft, state, update } from "./state.js";
import { capital, KINDS, kindWords } from "./words.js";

const ID_NAMES = { xgid: "XGID", gnubg_id: "GNU Backgammon", ogid: "OGID", fibs: "FIBS", snowie: "Snowie" };

const field = (id) => document.getElementById(id);

export function newGame() {
  const start = async () => {
    const length = field("length").valueAsNumber;
    const rules = { variant: field("variant").value, opener: field("opener").value };
    if (mayReplaceGame()) await startGame({ match: length ? { length } : null, rules });
    field("new-game").hidePopover();
  };
  return html`<button type="button" id="new" popovertarget="new-game" ?disabled=${!state.page}>New game</button>
    <form id="new-game" popover aria-label="A new game" @submit=${decision(start)}>
      <div class="fields">
        <label>Match to <input id="length" type="number" min="1" max="99" placeholder="money"></label>
        <label>Variant <select id="variant">
          <option>standard</option><option>nackgammon</option><option>hypergammon</option>
        </select></label>
        <label class="both">A game is opened by <select id="opener">
          <option value="roll">the higher die</option><option value="winner">the last winner</option>
        </select></label>
      </div>
      <p class="row"><button class="primary wide">Start</button></p>
    </form>`;
}

export const gameDrawers = (moment, facts) => html`<section class="drawers" aria-label="More">
  ${drawer("Load or share a position", ids(facts))}
  ${drawer("Save the game", downloads("Save the game as", saveGame, { hasSetUp: startsFromASetUp() }))}
  ${requestDrawer(moment, facts)}
  ${drawer("Dice, seat and resigning", html`${diceForm(moment, facts)} ${seatButtons()} ${resigning(moment, facts)}`)}
</section>`;

function ids(facts) {
  const { id = "" } = state.draft;
  const load = async () => update({ message: (await loadTyped(id)).map((warning) => warning.message).join(" ") });
  const row = ([name, label]) => {
    const lost = facts.warnings?.find((warning) => warning.id === name)?.left_out.join(", ");
    return facts[name] ? html`<dt>${label}${lost ? ` (without ${lost})` : ""}</dt><dd>${facts[name]}</dd>` : nothing;
  };
  return html`<form class="row" @submit=${decision(load)}>
      <input id="position-id" class="wide" aria-label="An ID, a link, or text with an ID" placeholder="Paste an ID or a link"
             maxlength="16384" required .value=${id} @input=${typing("id")} @pointerdown=${selectAll} @click=${selectAll}
             autocomplete="off" autocapitalize="off" spellcheck="false">
      <button>Load</button>
    </form>
    <div id="ids" role="group" aria-label="The IDs" tabindex="0"><dl>
      ${Object.entries(ID_NAMES).map(row)}
      <dt>Link</dt><dd><a href=${location.href}>This position, with nothing left out</a></dd>
    </dl></div>`;
}

function diceForm({ position, dice: rolled, steps }, { result }) {
  const { dice = "" } = state.draft;
  const isFixed = result || position.cube.offer || position.resignation || steps.length || state.page.future;
  return html`<form class="row" @submit=${decision(() => setDice(dice.match(/\d/g).map(Number)))}>
    <input id="dice" size="4" aria-label="Dice" placeholder="3-1" pattern=${DICE_PATTERN} required .value=${dice}
           ?disabled=${isFixed} @input=${typing("dice")} inputmode="numeric" autocomplete="off" title="Two dice, such as 31 or 3-1">
    <button ?disabled=${isFixed}>${rolled ? "Change dice" : "Set dice"}</button>
  </form>`;
}

function resigning({ position }, { cube, result }) {
  const resign = () => act({ type: "offer_resignation", kind: field("kind").value });
  const isOff = result || position.resignation || state.page.future;
  return html`<div class="row">
    <select id="kind" aria-label="What to resign">${KINDS.map((kind) => html`<option value=${kind}>${kindWords(kind)}</option>`)}</select>
    ${button(`Offer to resign${cube.player ? ` as ${capital(cube.player)}` : ""}`, resign, { look: "resign", isOff })}
  </div>`;
}

/** The request behind the last refusal, or else the one behind the view. */
function shownRequest({ position, dice, steps, preview: move }, { graph, result }) {
  if (state.draft.refused) return state.draft.refused;
  if (result) return ["v1/result", { position }];
  if (position.resignation || !graph) return ["v1/cube", { position, dice }];
  if (move) return ["v1/moves/validate", { position, dice, move }];
  return steps.length ? ["v1/moves/next", { position, dice, steps }] : ["v1/moves", { position, dice }];
}

function requestDrawer(moment, facts) {
  const [path, body] = shownRequest(moment, facts);
  const send = async () => {
    const answer = await post(path, body).catch((error) =>
      error instanceof Refusal ? error.problem : Promise.reject(error),
    );
    setDraft({ answer: JSON.stringify(answer, null, 2) });
  };
  const { answer } = state.draft;
  return request(
    curlLine(path, JSON.stringify(body)),
    button("Show its answer", send),
    answer ? html`<pre id="answer" tabindex="0">${answer}</pre>` : nothing,
  );
}
