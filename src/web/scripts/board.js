// The one board. It draws a position with its arrows, clocks and pockets, and knows no rules.

import { find, findAll } from "chesstool/dom.js";

/** @typedef {"white" | "black"} Side */

/**
 * What a board shows.
 * @typedef {object} Position
 * @property {string[]} squares A FEN's letter or a dot for each square, from a1 along each rank to h8.
 * @property {number[]} changed The squares that the last move changed.
 * @property {Partial<Record<Side, string>>} clocks The time that each side has left.
 * @property {string[]} drawings Arrows such as `Ge2e4`, and marked squares such as `Rd5`.
 * @property {string | undefined} pockets The letters of the pieces that can be dropped.
 */

const EMPTY = ".";
const FILES = "abcdefgh";

/** @type {Record<string, string>} */
const DRAWING_COLOURS = { G: "#15781b", R: "#b02020", Y: "#e68f00", B: "#1040a8" };

/**
 * @param {string} name Such as `e4`.
 * @returns {number}
 */
export function squareNamed(name) {
  return FILES.indexOf(name[0]) + 8 * (Number(name[1]) - 1);
}

/**
 * @param {Element} parent An SVG element.
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function addShape(parent, name, attributes, text = "") {
  const element = document.createElementNS(parent.namespaceURI, name);
  for (const [attribute, value] of Object.entries(attributes)) {
    element.setAttribute(attribute, String(value));
  }
  element.textContent = text;
  parent.append(element);
}

/**
 * @param {number} square
 * @param {boolean} isFlipped
 * @returns {{x: number, y: number}} The upper left corner of a square.
 */
function cornerOf(square, isFlipped) {
  const seen = isFlipped ? 63 - square : square;
  return { x: seen % 8, y: 7 - Math.floor(seen / 8) };
}

/**
 * @param {Element} board
 * @param {Position} position
 * @param {boolean} isFlipped
 */
function drawSquares(board, position, isFlipped) {
  position.squares.forEach((letter, square) => {
    const { x, y } = cornerOf(square, isFlipped);
    const area = { x, y, width: 1, height: 1 };

    addShape(board, "rect", { ...area, class: (x + y) % 2 === 0 ? "light" : "dark" });
    if (position.changed.includes(square)) addShape(board, "rect", { ...area, class: "changed" });
    if (x === 0) addShape(board, "text", { x: 0.04, y: y + 0.22 }, String(Math.floor(square / 8) + 1));
    if (y === 7) addShape(board, "text", { x: x + 0.86, y: 7.95 }, FILES[square % 8]);
    if (letter !== EMPTY) addShape(board, "use", { ...area, href: `#piece-${letter}` });
  });
}

/**
 * @param {Element} board
 * @param {string} drawing
 * @param {boolean} isFlipped
 */
function drawArrowOrRing(board, drawing, isFlipped) {
  const style = { class: "drawing", stroke: DRAWING_COLOURS[drawing[0]] };
  const from = cornerOf(squareNamed(drawing.slice(1, 3)), isFlipped);
  const to = cornerOf(squareNamed(drawing.slice(-2)), isFlipped);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) {
    addShape(board, "circle", { ...style, cx: to.x + 0.5, cy: to.y + 0.5, r: 0.45 });
    return;
  }
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const transform = `translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${degrees})`;
  addShape(board, "path", { ...style, transform, d: `M0 0H${length}m-.28 -.22l.28 .22l-.28 .22` });
}

/**
 * Fills the line above or below the board.
 * @param {HTMLElement} line
 * @param {Position} position
 * @param {Side} side
 */
function drawSide(line, position, side) {
  const [pocket, clock] = line.children;
  clock.textContent = position.clocks[side] ?? "";
  pocket.replaceChildren();
  const letters = position.pockets?.match(side === "white" ? /[A-Z]/g : /[a-z]/g) ?? [];
  letters.forEach((letter, index) => {
    addShape(pocket, "use", { x: 18 * index, width: 28, height: 28, href: `#piece-${letter}` });
  });
}

export class Board {
  isFlipped = false;

  /** @param {HTMLElement} element It holds the picture, with a line for a clock and a pocket above it and below. */
  constructor(element) {
    this.picture = find(element, ".board", SVGSVGElement);
    this.sideLines = findAll(element, ".side", HTMLElement);
  }

  /** @param {Position[]} positions All that will be drawn. The lines beside the board show only if one needs them. */
  prepareFor(positions) {
    const needsLines = positions.some(({ pockets, clocks }) => pockets !== undefined || clocks.white || clocks.black);
    for (const line of this.sideLines) line.hidden = !needsLines;
  }

  /** @param {Position} position */
  draw(position) {
    this.picture.replaceChildren();
    drawSquares(this.picture, position, this.isFlipped);
    for (const drawing of position.drawings) drawArrowOrRing(this.picture, drawing, this.isFlipped);

    const [upper, lower] = this.sideLines;
    drawSide(upper, position, this.isFlipped ? "white" : "black");
    drawSide(lower, position, this.isFlipped ? "black" : "white");
  }
}
