// Starts the page, and draws it whenever the state changes.

import { addressOf, readAddress } from "./address.js";
import { Outage } from "./api.js";
import { revealMarkedLine } from "./editor.js";
import { load, showView, startGame, turnOf } from "./game.js";
import { html, nothing, render } from "./lit-html.js";
import { message } from "./parts.js";
import { playView } from "./play_view.js";
import { putBack } from "./pointer.js";
import { check, mayReplace, openFile, restoreSource, START } from "./record.js";
import { recordView } from "./record_view.js";
import { commit, drawWith, recall, run, show, state, update } from "./state.js";

const FIRST_GAME = { opening_rolls: [{ black: 3, white: 1 }] };
const FIRST_PAGE = { view: "play", bottom: "black", place: START };

/** Exploring belongs to the record, and leaves the game as it is. */
const shownTab = () => (state.page?.frame.origin ? "record" : state.page?.view);

const tab = (view, label) =>
  html`<button type="button" aria-pressed=${shownTab() === view} ?disabled=${!state.page}
               @click=${() => run(() => showView(view))}>${label}</button>`;

const page = () => html`
  <header>
    <h1>bgrules</h1>
    <p>A referee for backgammon. This page knows no rules: it asks the API.</p>
    <nav>${tab("play", "Game")} ${tab("record", "Record")} <a href="docs">API</a></nav>
  </header>
  <main aria-busy=${state.waiting > 0}>
    ${state.page ? (state.page.view === "play" ? playView() : recordView()) : message()}
  </main>
  <div role="status">${state.waiting ? html`<p id="waiting">Waiting for the service\u2026</p>` : nothing}</div>
`;

let drawn = {};

drawWith(() => {
  const focused = document.activeElement;
  render(page(), document.body);
  revealMarkedLine();
  const isNews = drawn.page && (state.page !== drawn.page || (state.message && state.message !== drawn.message));
  const isEditing = document.activeElement.id === "record-text" && state.page === drawn.page;
  if (isNews && !isEditing) document.getElementById("stage").scrollIntoView({ block: "nearest" });
  if (isNews && turnOf(state.page.frame) !== turnOf(drawn.page.frame)) document.getElementById("moves")?.scrollTo(0, 0);
  if (isNews) document.getElementById("words").scrollTo(0, 0);
  // A control that has gone takes the focus with it.
  if (isNews && focused !== document.body && !focused.matches(":focus:is([tabindex], :not(g)):not(:disabled)")) {
    (document.querySelector("#board .source") ?? document.getElementById("status")).focus({ preventScroll: true });
  }
  drawn = { ...state };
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
  const { view, bottom, home, place } =
    wanted?.view === "record" ? wanted : (state.page ?? recall("page") ?? FIRST_PAGE);
  const known = state.page ?? recall("page");
  if (known) commit({ ...known, view, bottom, home, place }, options);
  else await startGame(FIRST_GAME, options, { view, bottom, home, place });
}

function followHistory() {
  const page = history.state;
  return page && location.href.endsWith(addressOf(page)) ? show(page) : openAddress();
}

let clicked;

/** The second click of a double click is meant for what the first one hit, and sends no form twice. */
function ignoreStraySecondClick(event) {
  const control = event.target.closest("button, a, label");
  if (event.detail > 1 && control && (control !== clicked || control.matches("form button"))) {
    event.preventDefault();
    event.stopPropagation();
  } else clicked = control;
}

addEventListener("popstate", () => run(followHistory));
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file || !state.page) return;
  event.preventDefault();
  if (mayReplace()) run(() => openFile(file));
});
addEventListener("keydown", (event) => event.key === "Escape" && putBack());
addEventListener(
  "beforeunload",
  (event) => state.source.isUnsaved && state.source.isTooLarge && event.preventDefault(),
);
addEventListener("click", ignoreStraySecondClick, { capture: true });
restoreSource();
run(async () => {
  if (!state.page) await followHistory();
  await check();
});
