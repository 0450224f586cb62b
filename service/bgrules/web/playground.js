// Starts the page, and draws it whenever the state changes.

import { addressOf, readAddress } from "./address.js";
import { Outage } from "./api.js";
import { attend } from "./attention.js";
import { newGame } from "./drawers.js";
import { holdingTheEditorStill, revealMarkedLine } from "./editor.js";
import { load, showView, startGame } from "./game.js";
import { html, nothing, render } from "./lit-html.js";
import { showMotion } from "./motion.js";
import { message } from "./parts.js";
import { playView } from "./play_view.js";
import { putBack } from "./pointer.js";
import { check, offerFile, restoreSource, START, stepRecord } from "./record.js";
import { recordView } from "./record_view.js";
import { newSetUp, showSetUp } from "./set_up.js";
import { setUpView } from "./set_up_view.js";
import { commit, drawWith, recall, run, show, state, update } from "./state.js";
import { revealCurrentTurn, stepByKey } from "./turn_list.js";
import { stepGame } from "./turns.js";

const FIRST_GAME = { opening_rolls: [{ black: 3, white: 1 }] };
const FIRST_PAGE = { view: "play", bottom: "black", place: START };

/** Exploring belongs to the record, and leaves the game as it is. */
const shownTab = () => (state.page?.origin ? "record" : state.page?.view);

const VIEWS = { play: playView, setup: setUpView, record: recordView };
const STEPS = { play: stepGame, record: stepRecord };

const tab = (view, label, open = () => showView(view)) =>
  html`<button type="button" aria-pressed=${shownTab() === view} ?disabled=${!state.page}
               @click=${() => run(open)}>${label}</button>`;

const page = () => html`
  <header>
    <h1>bgrules <span>the backgammon referee</span></h1>
    <nav>${tab("play", "Game")} ${tab("setup", "Set up", showSetUp)} ${tab("record", "Record")}</nav>
    <a href="docs">API</a> ${newGame()}
  </header>
  <main class=${state.page?.view ?? ""} aria-busy=${state.waiting > 0}>
    ${state.page ? VIEWS[state.page.view]() : message()}
  </main>
  <div role="status">${state.waiting ? html`<p id="waiting">Waiting for the service\u2026</p>` : nothing}</div>
`;

drawWith(() => {
  const focused = document.activeElement;
  holdingTheEditorStill(() => render(page(), document.body));
  revealMarkedLine();
  revealCurrentTurn();
  showMotion();
  attend(focused);
});

/** Show what the address names. If it names nothing usable, the address follows the page. */
async function openAddress() {
  const wanted = readAddress(location.href);
  const options = { replaces: true };
  try {
    if (wanted?.id) return await load(wanted, options);
  } catch (error) {
    if (error instanceof Outage && !state.page) throw error;
    update({ message: `The address cannot be shown. ${error.message}` });
  }
  const known = [state.page, recall("page")].find((each) => each?.moment);
  const { view, bottom, home, place } = wanted && !wanted.id ? wanted : (known ?? FIRST_PAGE);
  const shown = { view: view === "setup" ? "play" : view, bottom, home, place };
  if (known) commit({ ...known, ...shown }, options);
  else await startGame(FIRST_GAME, options, shown);
  if (view === "setup") commit({ view, setUp: { ...(state.page.setUp ?? newSetUp()), ...wanted?.setUp } }, options);
}

/** Back and Forward move through the game. The seat, a typed move and a set-up that is left all stay. */
function followHistory() {
  const page = history.state;
  if (!page?.moment || !location.href.endsWith(addressOf(page))) return openAddress();
  if (!state.page) return show(page);
  const { bottom, home } = state.page;
  const setUp = page.view === "setup" ? page.setUp : (state.page.setUp ?? page.setUp);
  commit({ ...page, setUp, bottom, home }, { replaces: true, draft: { move: state.draft.move } });
}

addEventListener("popstate", () => run(followHistory));
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file || !state.page) return;
  event.preventDefault();
  offerFile(file);
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape") putBack();
  else if (document.getElementById("turns")) stepByKey(event, STEPS[state.page.view]);
});
addEventListener("beforeunload", (event) => state.source.isUnsaved && event.preventDefault());
restoreSource();
run(async () => {
  if (!state.page) await followHistory();
  await check();
});
