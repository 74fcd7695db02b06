// @ts-check
// The positions of a game, and the ways between them. It knows no chess: each move says which squares it changes.

/**
 * A position of a game, with the move that led to it.
 * @typedef {object} Step
 * @property {string} name Its name in a link: `12` after 12 half-moves, or `v3` in a variation.
 * @property {HTMLElement | null} move The move's element, or null at the start.
 * @property {string[]} squares A FEN's letter or a dot for each square, from a1 along each rank to h8.
 * @property {number[]} changed The squares that the move changed.
 * @property {string} turn The side to move: `white` or `black`.
 * @property {Record<string, string | undefined>} clocks The time that each side has left.
 * @property {string[]} drawings Arrows such as `Ge2e4`, and marked squares such as `Rd5`.
 * @property {string | undefined} pockets The letters of the pieces that can be dropped.
 * @property {Step | null} parent
 * @property {Step[]} children The move that the line goes on with, and then its variations.
 */

const FILES = "abcdefgh";

/**
 * @param {string} name Such as `e4`.
 * @returns {number}
 */
function squareNamed(name) {
  return FILES.indexOf(name[0]) + 8 * (Number(name[1]) - 1);
}

/**
 * @param {HTMLElement} notation The text of a game.
 * @returns {Step[]} The start, and then each move in the order of the text.
 */
function readSteps(notation) {
  const { board = "", turn = "", drawings, pockets } = notation.dataset;
  /** @type {Step[]} */
  const steps = [{
    name: "0", move: null, squares: [...board], changed: [], turn, clocks: {},
    drawings: drawings?.split(",") ?? [], pockets, parent: null, children: [],
  }];
  let mainlineMoves = 0;
  let otherMoves = 0;

  for (const move of notation.querySelectorAll("b")) {
    const parent = steps[Number(move.dataset.after ?? steps.length - 1)];
    const name = move.closest(".variation") ? `v${++otherMoves}` : `${++mainlineMoves}`;
    const step = stepAfter(parent, move, name);
    parent.children.push(step);
    steps.push(step);
  }
  return steps;
}

/**
 * @param {Step} parent
 * @param {HTMLElement} move
 * @param {string} name
 * @returns {Step}
 */
function stepAfter(parent, move, name) {
  const { set = "", clock, drawings, pockets } = move.dataset;
  const squares = [...parent.squares];
  const changed = [];
  for (const change of set.match(/.../g) ?? []) {
    squares[squareNamed(change)] = change[2];
    changed.push(squareNamed(change));
  }
  return {
    name, move, squares, changed,
    turn: parent.turn === "white" ? "black" : "white",
    clocks: { ...parent.clocks, [parent.turn]: clock ?? parent.clocks[parent.turn] },
    drawings: drawings?.split(",") ?? [],
    pockets, parent, children: [],
  };
}

/**
 * @param {Step} step
 * @returns {boolean}
 */
function isInMainline(step) {
  return !step.name.startsWith("v");
}

/**
 * @param {Step} step
 * @returns {Step} The step itself in the mainline, or else the move that its outermost variation stands for.
 */
function inMainline(step) {
  let ancestor = step;
  while (!isInMainline(ancestor) && ancestor.parent) ancestor = ancestor.parent;
  return ancestor === step ? step : (ancestor.children.find(isInMainline) ?? ancestor);
}

/**
 * @param {string} command
 * @param {Step} step
 * @returns {Step | undefined} Where the command leads from a step, if anywhere.
 */
function destination(command, step) {
  const choices = step.parent?.children ?? [];
  switch (command) {
    case "start":
      while (step.parent) step = step.parent;
      return step;
    case "back":
      return step.parent ?? undefined;
    case "forward":
      return step.children[0];
    case "end":
      while (step.children.length > 0) step = step.children[0];
      return step;
    case "mainline":
      return isInMainline(step) ? undefined : inMainline(step);
    case "previous-choice":
      return choices[choices.indexOf(step) - 1];
    case "next-choice":
      return choices[choices.indexOf(step) + 1];
  }
}
