// @ts-check
// Steps through the games of the page. It knows no chess: each move says which squares it changes.

/**
 * A position of a game, with the move that led to it.
 * @typedef {object} Step
 * @property {string} name Its name in a link: `12` after 12 half-moves, or `v3` in a variation.
 * @property {HTMLElement | null} move The move's element, or null at the start.
 * @property {string[]} squares A FEN's letter or a dot for each square, from a1 along each rank to h8.
 * @property {number[]} changed The squares that the move changed.
 * @property {Step | null} parent
 * @property {Step[]} children The move that the line goes on with, and then its variations.
 */

/**
 * The game that is open.
 * @typedef {object} Shown
 * @property {HTMLDetailsElement} game
 * @property {Step[]} steps The start, and then each move in the order of the text.
 * @property {Step} step The step that the board shows.
 */

const FILES = "abcdefgh";
const EMPTY = ".";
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
  f: "flip",
  F: "flip",
};

const games = [...document.querySelectorAll("details")];
const template = /** @type {HTMLTemplateElement} */ (document.getElementById("viewer"));
const viewer = /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
const board = /** @type {SVGSVGElement} */ (viewer.querySelector(".board"));

/** @type {Shown | null} */
let shown = null;
let isFlipped = false;
let linkTimer = 0;

/**
 * Turns a game's text into elements, which is put off until it is first opened.
 * @param {HTMLDetailsElement} game
 */
function unpack(game) {
  const packed = game.querySelector("noscript");
  if (!packed) return;
  const play = document.createElement("div");
  play.className = "play";
  // This is the page's own markup, in which all text from the games is escaped.
  play.innerHTML = packed.textContent ?? "";
  packed.replaceWith(play);
}

/**
 * @param {HTMLDetailsElement} game
 * @returns {Step[]}
 */
function readSteps(game) {
  const squares = [...(game.dataset.board ?? "")];
  /** @type {Step[]} */
  const steps = [{ name: "0", move: null, squares, changed: [], parent: null, children: [] }];
  let mainlineMoves = 0;
  let otherMoves = 0;

  for (const move of game.querySelectorAll("b")) {
    const parent = steps[Number(move.dataset.after ?? steps.length - 1)];
    const name = move.closest(".variation") ? `v${++otherMoves}` : `${++mainlineMoves}`;
    /** @type {Step} */
    const step = { name, move, squares: [...parent.squares], changed: [], parent, children: [] };

    for (const [file, rank, letter] of move.dataset.set?.match(/.../g) ?? []) {
      const square = FILES.indexOf(file) + 8 * (Number(rank) - 1);
      step.squares[square] = letter;
      step.changed.push(square);
    }
    parent.children.push(step);
    steps.push(step);
  }
  return steps;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function addToBoard(name, attributes, text = "") {
  const element = document.createElementNS(board.namespaceURI, name);
  for (const [attribute, value] of Object.entries(attributes)) {
    element.setAttribute(attribute, String(value));
  }
  element.textContent = text;
  board.append(element);
}

/** @param {Step} step */
function drawBoard(step) {
  board.replaceChildren();
  step.squares.forEach((letter, square) => {
    const file = square % 8;
    const rank = Math.floor(square / 8);
    const x = isFlipped ? 7 - file : file;
    const y = isFlipped ? rank : 7 - rank;
    const area = { x, y, width: 1, height: 1 };

    addToBoard("rect", { ...area, class: (file + rank) % 2 === 0 ? "dark" : "light" });
    if (step.changed.includes(square)) addToBoard("rect", { ...area, class: "changed" });
    if (x === 0) addToBoard("text", { x: 0.04, y: y + 0.22 }, String(rank + 1));
    if (y === 7) addToBoard("text", { x: x + 0.86, y: 7.95 }, FILES[file]);
    if (letter !== EMPTY) addToBoard("use", { ...area, href: `#piece-${letter}` });
  });
}

/**
 * Scrolls the text of the game, and not the page, so that the board stays where it is.
 * @param {HTMLDetailsElement} game
 * @param {HTMLElement | null} move
 */
function scrollToMove(game, move) {
  const text = /** @type {HTMLElement} */ (game.querySelector(".text"));
  text.scrollTop = move ? move.offsetTop - text.clientHeight / 2 : 0;
}

/** @param {Step} step */
function showStep(step) {
  if (!shown) return;
  shown.step.move?.removeAttribute("aria-current");
  step.move?.setAttribute("aria-current", "true");
  shown.step = step;
  drawBoard(step);
  scrollToMove(shown.game, step.move);
}

/** Makes the page's address a link to what is shown. */
function updateLink() {
  if (!shown) return;
  const link = `#game-${games.indexOf(shown.game) + 1}/${shown.step.name}`;
  clearTimeout(linkTimer);
  linkTimer = setTimeout(() => history.replaceState(null, "", link), LINK_DELAY_MS);
}

function closeGame() {
  if (!shown) return;
  shown.step.move?.removeAttribute("aria-current");
  shown.game.open = false;
  shown = null;
}

/**
 * @param {HTMLDetailsElement} game
 * @param {string} [stepName] The step to show. If it is missing or unknown, the game opens at its start.
 */
function openGame(game, stepName) {
  closeGame();
  unpack(game);
  const steps = readSteps(game);
  shown = { game, steps, step: steps[0] };
  game.open = true;
  game.querySelector(".play")?.prepend(viewer);
  showStep(steps.find((step) => step.name === stepName) ?? steps[0]);
}

/** @returns {boolean} Whether the address names a game of this page. */
function followLink() {
  const [, number, stepName] = LINK.exec(location.hash) ?? [];
  const game = games[Number(number) - 1];
  if (!game) return false;
  clearTimeout(linkTimer);
  openGame(game, stepName);
  game.scrollIntoView();
  return true;
}

/**
 * @param {string} command
 * @param {Shown} from
 * @returns {Step | undefined} Where the command leads, if anywhere.
 */
function destination(command, { step, steps }) {
  const choices = step.parent?.children ?? [];
  switch (command) {
    case "start":
      return steps[0];
    case "back":
      return step.parent ?? undefined;
    case "forward":
      return step.children[0];
    case "end":
      while (step.children.length > 0) step = step.children[0];
      return step;
    case "previous-choice":
      return choices[choices.indexOf(step) - 1];
    case "next-choice":
      return choices[choices.indexOf(step) + 1];
  }
}

/**
 * @param {string} command
 * @returns {boolean} Whether it changed anything.
 */
function obey(command) {
  if (!shown) return false;
  if (command === "flip") {
    isFlipped = !isFlipped;
    drawBoard(shown.step);
    return true;
  }
  const step = destination(command, shown);
  if (!step) return false;
  showStep(step);
  updateLink();
  return true;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const command = COMMAND_OF_KEY[event.key];
  const isForBrowser = event.altKey || event.ctrlKey || event.metaKey;
  if (command && !isForBrowser && obey(command)) event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = /** @type {Element} */ (event.target);
  const command = target.closest("button")?.dataset.command;
  const step = shown?.steps.find((each) => each.move === target);
  if (command) {
    obey(command);
  } else if (step) {
    showStep(step);
    updateLink();
  }
}

/** @param {Event} event */
function onToggle(event) {
  const game = /** @type {HTMLDetailsElement} */ (event.target);
  if (game.open && game !== shown?.game) {
    openGame(game);
    updateLink();
    game.scrollIntoView({ block: "nearest" });
  } else if (!game.open && game === shown?.game) {
    closeGame();
  }
}

document.addEventListener("keydown", onKey);
document.addEventListener("click", onClick);
// A toggle does not bubble, so it is caught on its way down.
document.addEventListener("toggle", onToggle, true);
window.addEventListener("hashchange", followLink);
if (!followLink() && games.length > 0) openGame(games[0]);
