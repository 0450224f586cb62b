// Connects the page's controls to the game and the record.

import { readAddress } from "./address.js";
import { copyCurl } from "./api.js";
import { byId, task } from "./dom.js";
import { play, redraw, setDice, show, startGame, undo } from "./game.js";
import { replay, step } from "./record.js";

const OPENING = { position: "4HPwATDgc/ABMA", dice: [3, 1] };

function on(id, type, work) {
  byId(id).addEventListener(type, task(work));
}

on("roll", "click", () => setDice());
on("dice-form", "submit", () => setDice(byId("dice").value.match(/\d/g).map(Number)));
on("move-form", "submit", () => play(byId("notation").value));
on("undo", "click", undo);
on("bottom", "change", () => redraw());
on("id-form", "submit", () => show({ position: byId("position-id").value }));
on("game-form", "submit", () => {
  const length = byId("length").valueAsNumber;
  return startGame({ match: length ? { length } : null, rules: { variant: byId("variant").value } });
});
on("record-form", "submit", () => replay({ text: byId("record-text").value }));
on("record-file", "change", ({ target }) => target.files.length && replay(target.files[0]));
on("previous", "click", () => step(-1));
on("next", "click", () => step(1));
on("turns", "change", () => step(0));
byId("copy").addEventListener("click", copyCurl);

const openAddress = task(async () => {
  try {
    await show(readAddress() ?? OPENING);
  } catch (error) {
    await show(OPENING);
    throw new Error(`The address holds no position. ${error.message}`);
  }
});
addEventListener("hashchange", openAddress);
openAddress();
