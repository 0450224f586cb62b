// The set-up: a board to put checkers on, and a form for the rest of a position.

import { boardPicture } from "./board.js";
import { html } from "./lit-html.js";
import { button, controls, DICE_PATTERN, drawer, message, seatButtons, table } from "./parts.js";
import { follow } from "./pointer.js";
import {
  change,
  drag,
  edit,
  fillIn,
  finish,
  setOption,
  startFromNothing,
  startFromTheGame,
  startFromTheOpening,
  undoChange,
  withRestOff,
} from "./set_up.js";
import { decision, run, state } from "./state.js";
import { capital, KINDS, kindWords } from "./words.js";

const asChoices = (values) => values.map((value) => [value, value]);
const CUBES = asChoices(Array.from({ length: 13 }, (_, turns) => 2 ** turns));
const PLAYERS = Object.entries({ black: "Black", white: "White" });
const OFFERS = [["", "none"], ...asChoices(["double", "beaver", "raccoon"])];
const RESIGNATIONS = [
  ["", "none"],
  ...PLAYERS.flatMap(([player, name]) => KINDS.map((kind) => [`${player} ${kind}`, `${name}: ${kindWords(kind)}`])),
];

/** Each option's words, its default, and its choices unless it is a switch or a number. */
const OPTIONS = {
  variant: ["Variant", "standard", asChoices(["standard", "nackgammon", "hypergammon"])],
  max_cube: ["Cube limit", 64, CUBES],
  backgammon: [
    "A backgammon is",
    "standard",
    Object.entries({ standard: "on the bar or at home", bar_only: "on the bar only", none: "a gammon" }),
  ],
  opener: ["A game is opened by", "roll", Object.entries({ roll: "the higher die", winner: "the last winner" })],
  beavers: ["Beavers", 0, [...["none", "beavers", "raccoons too"].entries()]],
  automatic_doubles: ["Automatic doubles", 0],
  jacoby: ["Jacoby rule", false],
  crawford: ["Crawford rule", true],
  dead_cube: ["No double of a dead cube", true],
};

export function setUpView() {
  const { setUp, bottom, home } = state.page;
  const { tool, form, cursor } = setUp;
  const board = withRestOff(setUp);
  const numberedFor = tool === "remove" ? bottom : tool;
  const cube = { value: form.cube, owner: form.owner, offer: form.offer };
  const dice = form.dice
    .match(/([1-6])\D?([1-6])/)
    ?.slice(1)
    .map(Number);
  const scene = { board, cube, dice, bottom, home, mover: form.turn, numberedFor, cursor, hand: state.draft.hand };
  const picture = html`<div id="board" @pointerdown=${pressed} @touchstart=${holdStill} @contextmenu=${removed} @keydown=${keyPressed}>
    ${boardPicture(scene)}
  </div>`;
  const about = (player) => ({ name: capital(player), more: `${board[player].off} off` });
  const toolButton = (name) =>
    html`<button type="button" aria-pressed=${tool === name} @click=${() => run(() => change({ tool: name }))}>${capital(name)}</button>`;
  const buttons = html`<div id="tools" role="group" aria-label="What a click does">${["black", "white", "remove"].map(toolButton)}</div>
    <button type="button" ?disabled=${!setUp.earlier.length} @click=${() => run(undoChange)}>Undo</button>`;
  const words = html`${message()}
    <p class="hint">Drag checkers, or click. Those not on the board count as off.</p>`;
  // It stands below where any of the game's decisions will appear.
  const done = html`<p class="row"><button id="done" class="primary" form="set-up">Done</button></p>
    <p class="hint">By keyboard, the arrows move, Enter clicks, Delete removes, and a digit sets the count.</p>`;
  const status = tool === "remove" ? "Click to remove a checker" : `Click to add a ${tool} checker`;
  return html`${table(picture, about, { toAct: form.turn, numberedFor })} ${controls(status, buttons, words, { below: done })}
    <div id="panels">
      ${boardPanel()}
      <form id="set-up" @submit=${decision(finish)}>
        ${gamePanel(form)}
        <section class="drawers" aria-label="More">
          ${drawer("Offers and options", optionFields(setUp))} ${drawer("Seat", seatButtons())}
        </section>
        <button id="done-below">Done with the set-up</button>
      </form>
    </div>`;
}

function numbersAt(element) {
  const { black, white } = element.closest(".editable")?.dataset ?? {};
  return black && { black: Number(black), white: Number(white) };
}

/** A finger on a checker drags it. */
const holdStill = {
  passive: false,
  handleEvent: (event) => event.target.closest("[data-player]") && event.cancelable && event.preventDefault(),
};

function pressed(down) {
  const place = down.target.closest(".place");
  if (!place || down.button !== 0) return;
  const numbers = numbersAt(place);
  const stack = down.target.closest("[data-player]") ?? place.querySelector("[data-player]:has(.checker)");
  const { player, place: from } = stack?.dataset ?? {};
  follow(down, {
    lifted: stack && { player },
    tap: () => numbers && run(() => edit(numbers, state.page.setUp.tool)),
    drop: (target) => stack && run(() => drag(player, Number(from), numbersAt(target))),
  });
}

/** The right button removes, whatever the tool. */
function removed(event) {
  const numbers = numbersAt(event.target);
  if (!numbers) return;
  event.preventDefault();
  run(() => edit(numbers, "remove"));
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function keyPressed(event) {
  const { key, target } = event;
  const numbers = numbersAt(target);
  const { tool } = state.page.setUp;
  const how = /^\d$/.test(key) ? Number(key) : { Enter: tool, " ": tool, Delete: "remove", Backspace: "remove" }[key];
  if (!numbers || event.ctrlKey || event.altKey || event.metaKey || (how === undefined && !ARROWS[key])) return;
  event.preventDefault();
  if (how !== undefined) return run(() => edit(numbers, how));
  const next = neighbour(target, ARROWS[key]);
  next.focus();
  run(() => change({ cursor: numbersAt(next).black }));
}

/** The nearest place in that direction on the screen, or else the same one. */
function neighbour(place, [right, down]) {
  const middle = (each) => {
    const { x, y, width, height } = each.querySelector("rect").getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = middle(place);
  const ways = [...document.querySelectorAll("#board .editable")].map((each) => {
    const [dx, dy] = [middle(each)[0] - x, middle(each)[1] - y];
    const [ahead, aside] = [dx * right + dy * down, Math.abs(dx * down + dy * right)];
    // The bar lies between the rows, so sideways the height counts for little.
    return { each, ahead, distance: ahead + aside * (right ? 0.01 : 100) };
  });
  return ways.filter(({ ahead }) => ahead > 1).sort((a, b) => a.distance - b.distance)[0]?.each ?? place;
}

const boardPanel = () => html`<section aria-labelledby="board-title">
  <h2 id="board-title">Start from</h2>
  <div class="row starts">
    ${button("The game", startFromTheGame)} ${button("The opening", startFromTheOpening)}
    ${button("An empty board", startFromNothing)}
  </div>
</section>`;

/** A list if it has `choices`, a tick box for a switch, and otherwise a number. */
function field(id, label, value, set, { choices, min = 0, max = 9999, placeholder = "", isOff = false } = {}) {
  if (choices) {
    return html`<label>${label} <select id=${id} @change=${({ target }) => set(choices[target.selectedIndex][0])}>
      ${choices.map(([each, words]) => html`<option value=${each} .selected=${each === value}>${words}</option>`)}
    </select></label>`;
  }
  if (typeof value === "boolean") {
    return html`<label class="switch"><input id=${id} type="checkbox" .checked=${value} ?disabled=${isOff}
      @change=${({ target }) => set(target.checked)}> ${label}</label>`;
  }
  return html`<label>${label} <input id=${id} type="number" min=${min} max=${max} placeholder=${placeholder} .value=${value}
    ?disabled=${isOff} @input=${({ target }) => set(target.value)}></label>`;
}

const own = (name, label, more) =>
  field(`set-${name}`, label, state.page.setUp.form[name], (value) => fillIn({ [name]: value }), more);

function gamePanel({ dice, length }) {
  const ofAMatch = { isOff: !length };
  return html`<section aria-label="The game" class="fields">
    ${own("turn", "On turn", { choices: PLAYERS })}
    <label>Dice <input id="set-dice" placeholder="not rolled" pattern=${DICE_PATTERN} .value=${dice} inputmode="numeric"
      autocomplete="off" title="Two dice, such as 31 or 3-1" @input=${({ target }) => fillIn({ dice: target.value })}></label>
    ${own("cube", "Cube", { choices: CUBES })} ${own("owner", "Owned by", { choices: [["", "nobody"], ...PLAYERS] })}
    ${own("length", "Match to", { min: 1, placeholder: "money" })} ${own("crawford", "Crawford game", ofAMatch)}
    ${own("black", "Black's score", ofAMatch)} ${own("white", "White's score", ofAMatch)}
  </section>`;
}

function optionFields({ rules }) {
  const option = ([name, [label, usual, choices]]) => {
    const set = (value) => run(() => setOption(name, typeof usual === "number" ? Number(value) : value));
    return field(`option-${name}`, label, rules[name] ?? usual, set, { choices, max: 100 });
  };
  return html`<div class="fields">
    ${own("offer", "Cube on offer", { choices: OFFERS })} ${own("resigns", "Offer to resign", { choices: RESIGNATIONS })}
    ${Object.entries(OPTIONS).map(option)}
  </div>`;
}
