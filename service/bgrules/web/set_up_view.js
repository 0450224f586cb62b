// The set-up: a board to put checkers on, and a form for the rest of a position.

import { boardPicture } from "./board.js";
import { html } from "./lit-html.js";
import { button, controls, DICE_PATTERN, message, seatButtons, status, table } from "./parts.js";
import {
  change,
  edit,
  finish,
  setOption,
  startFromNothing,
  startFromTheGame,
  startFromTheOpening,
  withRestOff,
} from "./set_up.js";
import { decision, run, state } from "./state.js";
import { capital } from "./words.js";

const asChoices = (values) => values.map((value) => [value, value]);
const CUBES = asChoices(Array.from({ length: 13 }, (_, turns) => 2 ** turns));
const PLAYERS = Object.entries({ black: "Black", white: "White" });

/** Each option's words, its default, and its choices unless it is a switch or a number. */
const OPTIONS = {
  variant: ["Variant", "standard", asChoices(["standard", "nackgammon", "hypergammon"])],
  max_cube: ["Cube limit", 64, CUBES],
  backgammon: [
    "A backgammon is",
    "standard",
    Object.entries({ standard: "on the bar or at home", bar_only: "on the bar only", none: "a gammon" }),
  ],
  beavers: ["Beavers", 0, [...["none", "beavers", "raccoons too"].entries()]],
  automatic_doubles: ["Automatic doubles", 0],
  jacoby: ["Jacoby rule", false],
  crawford: ["Crawford rule", true],
  dead_cube: ["No double of a dead cube", true],
};

export function setUpView() {
  const { setUp, bottom, home } = state.page;
  const { tool, turn, cursor } = setUp;
  const board = withRestOff(setUp);
  const numberedFor = tool === "remove" ? bottom : tool;
  const cube = { value: Number(setUp.value), owner: setUp.owner };
  const dice = setUp.dice
    .match(/([1-6])\D?([1-6])/)
    ?.slice(1)
    .map(Number);
  const picture = html`<div id="board" @click=${clicked} @contextmenu=${clicked} @keydown=${keyPressed}>
    ${boardPicture({ board, cube, dice, bottom, home, mover: turn, numberedFor, cursor })}
  </div>`;
  const about = (player) => ({ name: capital(player), standing: `: ${board[player].off} off` });
  const toolButton = (name) =>
    html`<button type="button" aria-pressed=${tool === name} @click=${() => run(() => change({ tool: name }))}>${capital(name)}</button>`;
  const buttons = html`<div id="tools" role="group" aria-label="What a click does">${["black", "white", "remove"].map(toolButton)}</div>
    <button class="primary" form="set-up">Done</button>`;
  const words = html`${status(tool === "remove" ? "Click a checker to remove it" : `Click a point or the bar to add a ${tool} checker`)}
    ${message()}
    <p class="hint">Checkers that are not on the board count as off. By keyboard, the arrows move, Enter clicks, Delete
      removes, and a digit sets the count.</p>`;
  return html`<section id="stage" aria-label="Set-up">${table(picture, about, numberedFor)} ${controls(buttons, words)}</section>
    <div id="panels">${boardPanel()} <form id="set-up" @submit=${decision(finish)}>${gamePanel(setUp)} ${optionPanel(setUp)}</form></div>`;
}

function numbersAt(element) {
  const { black, white } = element.closest(".editable")?.dataset ?? {};
  return black && { black: Number(black), white: Number(white) };
}

/** The right button removes, whatever the tool. */
function clicked(event) {
  const numbers = numbersAt(event.target);
  if (!numbers) return;
  event.preventDefault();
  run(() => edit(numbers, event.type === "click" ? state.page.setUp.tool : "remove"));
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
  <div class="row">
    ${button("The game's position", startFromTheGame)} ${button("The opening", startFromTheOpening)}
    ${button("An empty board", startFromNothing)}
  </div>
  ${seatButtons()}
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

function gamePanel(setUp) {
  const own = (name, label, more) =>
    field(`set-${name}`, label, setUp[name], (value) => change({ [name]: value }), more);
  const ofAMatch = { isOff: !setUp.length };
  return html`<section aria-labelledby="game-title">
    <h2 id="game-title">The game</h2>
    <div class="fields">
      ${own("turn", "On turn", { choices: PLAYERS })}
      <label>Dice <input id="set-dice" placeholder="not rolled" pattern=${DICE_PATTERN} .value=${setUp.dice} inputmode="numeric"
        autocomplete="off" title="Two dice, such as 31 or 3-1" @input=${({ target }) => change({ dice: target.value })}></label>
      ${own("value", "Cube", { choices: CUBES })} ${own("owner", "Owned by", { choices: [["", "nobody"], ...PLAYERS] })}
      ${own("length", "Match to", { min: 1, placeholder: "money" })} ${own("crawford", "Crawford game", ofAMatch)}
      ${own("black", "Black's score", ofAMatch)} ${own("white", "White's score", ofAMatch)}
    </div>
  </section>`;
}

function optionPanel({ rules }) {
  const option = ([name, [label, usual, choices]]) => {
    const set = (value) => run(() => setOption(name, typeof usual === "number" ? Number(value) : value));
    return field(`option-${name}`, label, rules[name] ?? usual, set, { choices, max: 100 });
  };
  return html`<section aria-labelledby="options-title">
    <h2 id="options-title">Options</h2>
    <div class="fields">${Object.entries(OPTIONS).map(option)}</div>
  </section>`;
}
