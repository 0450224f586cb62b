// A replayed record: its findings, and its turns to step through on the board.

import { post } from "./api.js";
import { byId, capital, counted, element, say, task } from "./dom.js";
import { show } from "./game.js";

/** Every turn of every game, each with its faults and the last position known by then. */
let stops = [];

export async function replay(body) {
  byId("record").hidden = true;
  const { record, faults, warnings } = await post("v1/records/replay", body, { shown: true });
  const faultsAt = Map.groupBy(faults, (fault) => `${fault.game} ${fault.turn}`);
  stops = [];
  const groups = record.games.map((game) => {
    let position = null;
    const options = game.turns.map((turn, index) => {
      position = turn.position ?? position;
      const own = faultsAt.get(`${game.number} ${index}`) ?? [];
      stops.push({ game: game.number, index, position, faults: own });
      const words = `${own.length ? "\u2717 " : ""}${record.players[turn.player]}: ${describe(turn)}`;
      return element("option", { className: own.length ? "fault" : "" }, words);
    });
    return element("optgroup", { label: `Game ${game.number}` }, ...options);
  });

  const { players, score } = record;
  byId("record-summary").textContent =
    `${players.black} ${score.black}, ${players.white} ${score.white}. ` +
    `${counted(record.games.length, "game")}, ${counted(faults.length, "fault")}.`;
  byId("findings").replaceChildren(
    ...faults.map((finding) => findingItem(finding, "fault")),
    ...warnings.map((finding) => findingItem(finding, "warning")),
  );
  byId("turns").replaceChildren(...groups);
  byId("record").hidden = false;
  await goTo(0);
}

export const step = (by) => goTo(byId("turns").selectedIndex + by);

async function goTo(number) {
  const stop = stops[number];
  if (!stop) return;
  byId("turns").selectedIndex = number;
  if (stop.position) await show({ position: stop.position, bottom: "black" }, { asked: true });
  say(stop.faults.map((fault) => fault.message).join(" "));
}

function describe({ type, dice, notation }) {
  if (type !== "move") return capital(type);
  return dice ? `${dice.join("-")} ${notation ?? "???"}` : "closed out";
}

function findingItem(finding, kind) {
  const inGame = (stop) => stop.game === finding.game;
  const onclick = task(() => {
    const exact = stops.findIndex((stop) => inGame(stop) && stop.index === finding.turn);
    return goTo(exact < 0 ? stops.findLastIndex(inGame) : exact);
  });
  const words = `${capital(kind)}${finding.line ? ` on line ${finding.line}` : ""}: ${finding.message}`;
  return element("li", {}, element("button", { type: "button", className: kind, onclick }, words));
}
