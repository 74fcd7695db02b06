// The page of games. It shows one game at a time. The address always names what is shown, and opening or closing a
// game enters the history.

import { find, readData } from "chesstool/dom.js";
import { GameList, pack, unpack } from "chesstool/game-list.js";
import { Viewer } from "chesstool/viewer.js";

/** @import { GameData } from "chesstool/steps.js" */

const LINK = /^#game-(\d+)(?:\/(v?\d+))?$/;
/** Some browsers refuse many changes of the address in a short time, as from a key that is held down. */
const LINK_DELAY_MS = 150;

const list = new GameList(/** @type {string[]} */ (readData(document, "#names")));
const notice = find(document, "#notice", HTMLElement);
const viewer = new Viewer(find(document, "#viewer", HTMLTemplateElement), () => {
  linkTimer ||= setTimeout(flushLink, LINK_DELAY_MS);
});

/** @type {HTMLDetailsElement | null} */
let openedGame = null;
let linkTimer = 0;

function closeGame() {
  if (openedGame) pack(openedGame);
  openedGame = null;
  viewer.close();
}

/**
 * @param {HTMLDetailsElement} game
 * @param {string} stepName
 */
function openGame(game, stepName) {
  closeGame();
  openedGame = game;
  viewer.open(unpack(game), /** @type {GameData} */ (readData(game, "script")), stepName);
}

/** @returns {string} The address of the list, with no game open. */
function listLink() {
  return location.href.split("#")[0];
}

/** Brings the address up to date now, if a step has not reached it yet. */
function flushLink() {
  if (linkTimer) history.replaceState(null, "", openedGame ? `#${openedGame.id}/${viewer.stepName}` : listLink());
  clearTimeout(linkTimer);
  linkTimer = 0;
}

/** @param {string} text */
function tell(text) {
  notice.textContent = text;
  notice.hidden = text === "";
}

/** Shows what the address names. */
function followLink() {
  clearTimeout(linkTimer);
  linkTimer = 0;
  tell("");
  const [link, number, stepName = "0"] = LINK.exec(location.hash) ?? [];
  const game = list.games[Number(number) - 1];
  if (!game) {
    closeGame();
    if (link) tell(`There is no game ${number}: this page has ${list.games.length}.`);
    if (link) notice.scrollIntoView({ block: "center" });
    return;
  }

  if (game.hidden) list.clearFilter();
  openGame(game, stepName);
  game.scrollIntoView();
}

/** @param {HTMLDetailsElement} game */
function toggleGame(game) {
  flushLink();
  tell("");
  const wasOpen = game === openedGame;
  history.pushState(null, "", wasOpen ? listLink() : `#${game.id}/0`);
  if (wasOpen) closeGame();
  else followLink();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.target !== list.filterBox && viewer.takeKey(event)) event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (!(event.target instanceof Element)) return;
  const game = event.target.closest(".game > summary")?.parentElement;
  if (game instanceof HTMLDetailsElement) {
    event.preventDefault();
    toggleGame(game);
  } else if (!viewer.takeClick(event, event.target)) {
    flushLink();
  }
}

document.addEventListener("keydown", onKey);
document.addEventListener("click", onClick);
window.addEventListener("hashchange", followLink);
window.addEventListener("load", () => openedGame?.scrollIntoView());
followLink();
if (list.games.length === 1 && !location.hash) openGame(list.games[0], "0");
