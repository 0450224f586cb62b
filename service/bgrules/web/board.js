// The board as SVG. It is drawn here, so that a step needs no request.

import { BAR, countOn, OFF } from "./legs.js";
import { html, nothing, svg } from "./lit-html.js";
import { capital, other } from "./words.js";

const COLUMN = 44;
const RADIUS = 20;
const [LEFT, TOP, BOTTOM] = [8, 28, 476];
const MIDDLE = (TOP + BOTTOM) / 2;
const BAR_X = LEFT + 6.5 * COLUMN;
const TRAY_X = LEFT + 13.5 * COLUMN + 8;
const [WIDTH, HEIGHT] = [TRAY_X + COLUMN / 2 + 8, BOTTOM + TOP];
const DEPTH = 10 * RADIUS;
const CORNERS = [
  [-1, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, 0],
  [1, 0],
];
const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);

/** Where something stands that would stand at `x` with the home boards on the right. */
const across = ({ home }, x) => (home === "left" ? WIDTH - x : x);
const placeName = (place) => ({ [BAR]: "Bar", [OFF]: "Off" })[place] ?? `Point ${place}`;

/** Where a player's place lies: its x, the y of its first checker, and the way from one to the next. */
function geometry(scene, player, place) {
  const isBottom = player === scene.bottom;
  const [barX, trayX] = [across(scene, BAR_X), across(scene, TRAY_X)];
  if (place === OFF) return { x: trayX, y: isBottom ? BOTTOM - 7 : TOP + 7, dy: isBottom ? -11 : 11, most: 15 };
  if (place === BAR) return { x: barX, y: MIDDLE + (isBottom ? -50 : 50), dy: isBottom ? -40 : 40, most: 4 };
  const point = isBottom ? place : BAR - place;
  const column = point > 12 ? point - 13 : 12 - point;
  const x = across(scene, LEFT + (column + (column > 5) + 0.5) * COLUMN);
  return point > 12 ? { x, y: TOP + RADIUS, dy: 40, most: 5 } : { x, y: BOTTOM - RADIUS, dy: -40, most: 5 };
}

function spot(scene, player, place, level) {
  const { x, y, dy, most } = geometry(scene, player, place);
  return [x, y + dy * Math.min(Math.max(level, 0), most - 1)];
}

function stack(scene, player, place) {
  const count = countOn(scene.board[player], place);
  const { most } = geometry(scene, player, place);
  const spots = Array.from({ length: Math.min(count, most) }, (_, level) => spot(scene, player, place, level));
  return svg`<g class="${player} ${player === scene.mover ? "mover" : ""}" data-player=${player} data-place=${place} data-count=${count}>
    ${spots.map(([x, y]) =>
      place === OFF
        ? svg`<rect class="checker off" x=${x - RADIUS} y=${y - 4} width="40" height="8" rx="2"/>`
        : svg`<circle class="checker" cx=${x} cy=${y} r=${RADIUS - 1}/>`,
    )}
    ${count > most ? svg`<text class="count" x=${spots.at(-1)[0]} y=${spots.at(-1)[1]}>${count}</text>` : nothing}
  </g>`;
}

function toMove({ selected, sources = [], targets = [] }, own) {
  const marks = [
    ["selected", "put back", [selected]],
    ["target", "move here", targets],
    ["source", "pick up", sources],
  ];
  const [mark, purpose] = (own !== undefined && marks.find(([, , places]) => places.includes(own))) || [];
  return { mark, label: mark && `${placeName(own)}: ${purpose}` };
}

/** Only the place under the `cursor` is a stop for Tab. The arrow keys reach the others. */
function toEdit({ board, cursor, numberedFor }, numbers) {
  if (!numbers.black || !numbers.white) return {};
  const counts = Object.entries(numbers).map(([player, at]) => [countOn(board[player], at), player]);
  const standing = counts.filter(([count]) => count).map((each) => each.join(" "));
  const label = `${placeName(numbers[numberedFor])}: ${standing.join(", ") || "empty"}`;
  return { mark: "editable", label, tabindex: numbers.black === cursor ? 0 : -1 };
}

/** `numbers` has the place's number for each player to whom it is one. */
function place(scene, numbers, [x, y, height], look) {
  const own = numbers[scene.mover];
  const { mark = "", label, tabindex = 0 } = scene.cursor ? toEdit(scene, numbers) : toMove(scene, own);
  return svg`<g class="place ${mark}" data-black=${numbers.black ?? nothing} data-white=${numbers.white ?? nothing}
      role=${mark ? "button" : nothing} tabindex=${mark ? tabindex : nothing} aria-label=${label ?? nothing}>
    <rect class=${own === BAR ? "wood" : "field"} x=${x - COLUMN / 2} y=${y} width=${COLUMN} height=${height}/>
    ${look} ${Object.entries(numbers).map(([player, number]) => stack(scene, player, number))}
    <rect class="mark" x=${x - COLUMN / 2 + 2} y=${y + 2} width=${COLUMN - 4} height=${height - 4} rx="8"/>
  </g>`;
}

function point(scene, number) {
  const { x, dy } = geometry(scene, "black", number);
  const [edge, inwards] = dy > 0 ? [TOP, 1] : [BOTTOM, -1];
  const numbers = { black: number, white: BAR - number };
  const look = svg`
    <polygon class=${number % 2 ? "dark" : "light"} points="${x - 22},${edge} ${x + 22},${edge} ${x},${edge + inwards * DEPTH}"/>
    <text class="number" x=${x} y=${edge - inwards * 14}>${numbers[scene.numberedFor]}</text>`;
  return place(scene, numbers, [x, dy > 0 ? TOP : BOTTOM - DEPTH, DEPTH], look);
}

function cube(scene) {
  const { value, owner, offer } = scene.cube;
  const [x, y] = [across(scene, TRAY_X), owner ? (owner === scene.bottom ? MIDDLE + 30 : MIDDLE - 30) : MIDDLE];
  const face = String(offer ? 2 * value : value === 1 ? 64 : value);
  return svg`<g class="cube ${offer ? "offered" : ""}">
    <rect x=${x - 20} y=${y - 20} width="40" height="40" rx="6"/>
    <text x=${x} y=${y} font-size=${Math.min(24, 62 / face.length)}>${face}</text>
  </g>`;
}

/** On the roller's right. A die that has been played is faded. */
function dice({ dice: roll, diceLeft, mover, bottom, home, onDice }) {
  const faces = roll[0] === roll[1] && diceLeft ? [...roll, ...roll] : roll.toSorted().toReversed();
  const centre = across({ home }, BAR_X) + (mover === bottom ? 3.5 : -3.5) * COLUMN;
  return faces.map((die, index) => {
    const x = centre + (index - (faces.length - 1) / 2) * 48;
    const isLeft = !diceLeft || (faces.length === 4 ? index >= 4 - diceLeft.length : diceLeft.includes(die));
    const pips = [...CORNERS.slice(0, die - (die % 2)), ...(die % 2 ? [[0, 0]] : [])];
    return svg`<g class="die ${mover} ${isLeft ? "" : "played"} ${onDice ? "ends" : ""}" data-die=${die} @click=${onDice || nothing}>
      <rect class="checker" x=${x - 20} y=${MIDDLE - 20} width="40" height="40" rx="7"/>
      ${pips.map(([dx, dy]) => svg`<circle class="count" cx=${x + dx * 10.5} cy=${MIDDLE + dy * 10.5} r="4"/>`)}
    </g>`;
  });
}

/** `isMade` says that the board already shows the play's result. */
function arrows(scene) {
  const { player, isMade } = scene.play;
  const legs = scene.play.legs.filter((leg) => leg.every((at) => at <= BAR) && leg[0] !== leg[1]);
  const heights = Array.from({ length: BAR + 1 }, (_, at) => countOn(scene.board[player], at));
  for (const [from, to] of isMade ? legs : []) [heights[from], heights[to]] = [heights[from] + 1, heights[to] - 1];
  return legs.map(([from, to]) => {
    const [x1, y1] = spot(scene, player, from, --heights[from]);
    const [x2, y2] = spot(scene, player, to, heights[to]++);
    return svg`<line class="arrow ${isMade ? "made" : ""}" data-leg="${from}/${to}" x1=${x1} y1=${y1} x2=${x2} y2=${y2} marker-end="url(#head)"/>`;
  });
}

/** A dished face with a raised rim. */
const shading = (player) => svg`<radialGradient id="${player}-face" class=${player}>
  <stop offset="0" class="plain"/><stop offset="0.6" class="plain"/><stop offset="0.68" class="shade"/>
  <stop offset="0.76" class="plain"/><stop offset="0.88" class="plain"/><stop offset="1" class="shade"/>
</radialGradient>`;

function description(board) {
  const checkers = (player) => Object.entries(board[player]).map(([at, count]) => `${count} on ${at}`);
  return ["black", "white"].map((player) => `${capital(player)} has ${checkers(player).join(", ")}.`).join(" ");
}

/**
 * `scene` has `board`, `cube`, `bottom`, `home`, `mover` and `numberedFor`, and may have `dice`, `diceLeft`,
 * a `play` to draw as arrows, the marks `sources`, `selected` and `targets`, a `hand` with a checker,
 * and `onDice`, the handler of a tap on the dice.
 * A board that is being set up has a `cursor`, which is a place in Black's numbers.
 */
export function boardPicture(scene) {
  const { bottom, hand } = scene;
  const [barX, trayX] = [across(scene, BAR_X), across(scene, TRAY_X)];
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="group" aria-label=${description(scene.board)}>
    <marker id="head" viewBox="0 0 4 4" refX="3" refY="2" markerWidth="4" markerHeight="4" orient="auto"><path d="M0 0 4 2 0 4z"/></marker>
    ${["black", "white"].map(shading)}
    <rect class="wood" width=${WIDTH} height=${HEIGHT} rx="8"/>
    <rect class="field" x=${barX - 6.5 * COLUMN} y=${TOP} width=${13 * COLUMN} height=${BOTTOM - TOP}/>
    ${POINTS.map((number) => point(scene, number))}
    ${place(scene, { black: BAR, white: BAR }, [barX, TOP, BOTTOM - TOP], nothing)}
    ${place(scene, { [other(bottom)]: OFF }, [trayX, TOP, MIDDLE - TOP - 4], nothing)}
    ${place(scene, { [bottom]: OFF }, [trayX, MIDDLE + 4, MIDDLE - TOP - 4], nothing)}
    <g class="overlay">
      ${cube(scene)} ${scene.dice ? dice(scene) : nothing} ${scene.play ? arrows(scene) : nothing}
      ${hand ? svg`<circle class="checker ${hand.player}" cx=${hand.x} cy=${hand.y} r=${RADIUS}/>` : nothing}
      <g id="flights"></g>
    </g>
  </svg>`;
}
