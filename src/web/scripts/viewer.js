// @ts-check
// Shows one game at a time. The address always names what is shown, and opening or closing a game enters the history.

/**
 * The game that is open.
 * @typedef {object} Shown
 * @property {HTMLDetailsElement} game
 * @property {HTMLElement} notation
 * @property {Step[]} steps
 * @property {Step} step The step that the board shows.
 */

const LINK = /^#game-(\d+)(?:\/(v?\d+))?$/;
/** Some browsers refuse many changes of the address in a short time, as from a key that is held down. */
const LINK_DELAY_MS = 150;

/** @type {Record<string, string>} */
const COMMAND_OF_KEY = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  ArrowUp: "previous-choice",
  ArrowDown: "next-choice",
  Home: "start",
  End: "end",
  Escape: "mainline",
  f: "flip",
  F: "flip",
};

const template = /** @type {HTMLTemplateElement} */ (document.getElementById("viewer"));
const viewer = /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));

/** @type {Shown | null} */
let shown = null;
let isFlipped = false;
let linkTimer = 0;

/** @param {Step} step */
function showStep(step) {
  if (!shown) return;
  const { game, notation } = shown;
  shown.step.move?.removeAttribute("aria-current");
  step.move?.setAttribute("aria-current", "true");
  shown.step = step;
  drawPosition(viewer, step, isFlipped);

  const isLast = isInMainline(step) && !step.children.some(isInMainline);
  const status = isLast ? game.querySelector(".result") : step.move;
  /** @type {Element} */ (viewer.querySelector(".status")).textContent = status?.textContent ?? "";
  viewer.querySelector("[data-command=mainline]")?.toggleAttribute("disabled", isInMainline(step));
  game.querySelector(".cursor")?.setAttribute("d", `M${inMainline(step).name} 0V100`);

  // The text scrolls and the page does not, so that the board stays where it is.
  notation.scrollTop = step.move ? step.move.offsetTop - notation.clientHeight / 2 : 0;
}

function closeGame() {
  if (shown) pack(shown.game);
  shown = null;
}

/**
 * @param {HTMLDetailsElement} game
 * @param {string} stepName
 * @returns {boolean} Whether the game has that step. If not, it opens at its start.
 */
function openGame(game, stepName) {
  closeGame();
  const play = unpack(game);
  const notation = /** @type {HTMLElement} */ (play.querySelector(".notation"));
  const steps = readSteps(notation);
  const hasSideLines = steps.some((step) => step.pockets !== undefined || step.move?.dataset.clock);
  for (const line of viewer.querySelectorAll(".side")) line.toggleAttribute("hidden", !hasSideLines);
  play.prepend(viewer);

  const step = steps.find((each) => each.name === stepName);
  shown = { game, notation, steps, step: steps[0] };
  showStep(step ?? steps[0]);
  return step !== undefined;
}

/** @returns {string} The address of what is shown. */
function currentLink() {
  return shown ? `#${shown.game.id}/${shown.step.name}` : location.href.split("#")[0];
}

/** Brings the address up to date now, if a step has not reached it yet. */
function flushLink() {
  if (linkTimer) history.replaceState(null, "", currentLink());
  clearTimeout(linkTimer);
  linkTimer = 0;
}

/** @param {Step} step */
function goTo(step) {
  showStep(step);
  linkTimer ||= setTimeout(flushLink, LINK_DELAY_MS);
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
  const game = games[Number(number) - 1];
  if (!game) {
    closeGame();
    if (link) tell(`There is no game ${number}: this page has ${games.length}.`);
    if (link) notice.scrollIntoView({ block: "center" });
    return;
  }

  if (game.hidden) {
    filterBox.value = "";
    applyFilter();
  }
  if (!openGame(game, stepName)) {
    /** @type {Element} */ (viewer.querySelector(".status")).textContent = `This game has no move ${stepName}.`;
  }
  game.scrollIntoView();
}

/** @param {HTMLDetailsElement} game */
function toggleGame(game) {
  flushLink();
  tell("");
  const wasOpen = game === shown?.game;
  history.pushState(null, "", wasOpen ? location.href.split("#")[0] : `#${game.id}/0`);
  if (wasOpen) closeGame();
  else followLink();
}

/**
 * @param {string} command
 * @returns {boolean} Whether it changed anything.
 */
function obey(command) {
  if (!shown) return false;
  if (command === "flip") isFlipped = !isFlipped;
  const step = command === "flip" ? shown.step : destination(command, shown.step);
  if (step) goTo(step);
  return step !== undefined;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const command = COMMAND_OF_KEY[event.key];
  const isForBrowser = event.altKey || event.ctrlKey || event.metaKey || event.target === filterBox;
  if (command && !isForBrowser && obey(command)) event.preventDefault();
}

/**
 * @param {MouseEvent} event
 * @returns {Step | undefined} The step of the move, or of the place in the graph, that was clicked.
 */
function clickedStep(event) {
  const target = /** @type {Element} */ (event.target);
  const graph = /** @type {SVGSVGElement | null} */ (target.closest(".graph svg"));
  if (!graph) return shown?.steps.find((step) => step.move === target);

  const { left, width } = graph.getBoundingClientRect();
  const ply = Math.round(((event.clientX - left) / width) * graph.viewBox.baseVal.width);
  return shown?.steps.find((step) => step.name === String(ply));
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = /** @type {Element} */ (event.target);
  const game = target.closest(".game > summary")?.parentElement;
  const command = target.closest("button")?.dataset.command;
  const step = clickedStep(event);
  if (game instanceof HTMLDetailsElement) {
    event.preventDefault();
    toggleGame(game);
  } else if (command) {
    obey(command);
  } else if (step) {
    goTo(step);
  } else {
    flushLink();
  }
}

setUpList();
document.addEventListener("keydown", onKey);
document.addEventListener("click", onClick);
window.addEventListener("hashchange", followLink);
window.addEventListener("load", () => shown?.game.scrollIntoView());
followLink();
if (games.length === 1 && !location.hash) openGame(games[0], "0");
