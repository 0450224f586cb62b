// After each drawing, a checker that has changed its place is seen to go there.

const FLIGHT = { duration: 320, easing: "ease-in-out" };
/** With more than a doublet moves, it is another position and not a move. */
const MOST_MOVED = 4;

let before = { black: [], white: [] };
let wasDropped = false;

/** A checker that was dragged is there already. */
export const noteDrop = () => (wasDropped = true);

/** A player's checkers, furthest from home first. A tall stack shows fewer than it has. */
function checkersOf(player) {
  const stacks = [...document.querySelectorAll(`#board [data-player=${player}]`)];
  stacks.sort((a, b) => b.dataset.place - a.dataset.place);
  return stacks.flatMap((stack) => {
    const shapes = stack.querySelectorAll(".checker");
    return Array.from({ length: stack.dataset.count }, (_, level) => {
      const shape = shapes[Math.min(level, shapes.length - 1)];
      const { x, y, width, height } = shape.getBBox();
      const isCovered = level >= shapes.length;
      return { key: `${stack.dataset.place} ${level}`, shape, isCovered, x: x + width / 2, y: y + height / 2 };
    });
  });
}

const without = (checkers, others) => checkers.filter(({ key }) => !others.some((other) => other.key === key));

/** A copy flies above the points, while the checker itself waits unseen. */
function fly(player, from, to) {
  const copy = to.shape.cloneNode();
  copy.classList.add(player);
  document.getElementById("flights").append(copy);
  const way = { transform: [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"] };
  copy.animate(way, FLIGHT).onfinish = () => copy.remove();
  if (!to.isCovered) to.shape.animate({ opacity: [0, 0] }, FLIGHT);
}

export function showMotion() {
  const now = { black: checkersOf("black"), white: checkersOf("white") };
  const changes = Object.entries(now).map(([player, checkers]) => ({
    player,
    left: without(before[player], checkers),
    arrived: without(checkers, before[player]),
  }));
  before = now;
  if (!changes.some(({ arrived }) => arrived.length)) return;
  const isMove = changes.every(({ left, arrived }) => left.length === arrived.length && left.length <= MOST_MOVED);
  if (isMove && !wasDropped && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    for (const { player, left, arrived } of changes) {
      for (const [index, to] of arrived.entries()) fly(player, left[index], to);
    }
  }
  wasDropped = false;
}

addEventListener("pointerdown", () => (wasDropped = false), { capture: true });
