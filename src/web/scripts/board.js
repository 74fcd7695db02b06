// @ts-check
// Draws a position: its board, arrows, clocks and pockets.

const EMPTY = ".";

/** @type {Record<string, string>} */
const DRAWING_COLOURS = { G: "#15781b", R: "#b02020", Y: "#e68f00", B: "#1040a8" };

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
 * @param {Step} step
 * @param {boolean} isFlipped
 */
function drawSquares(board, step, isFlipped) {
  step.squares.forEach((letter, square) => {
    const { x, y } = cornerOf(square, isFlipped);
    const area = { x, y, width: 1, height: 1 };

    addShape(board, "rect", { ...area, class: (x + y) % 2 === 0 ? "light" : "dark" });
    if (step.changed.includes(square)) addShape(board, "rect", { ...area, class: "changed" });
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
 * @param {Step} step
 * @param {string} side
 */
function drawSide(line, step, side) {
  const [pocket, clock] = line.children;
  clock.textContent = step.clocks[side] ?? "";
  pocket.replaceChildren();
  const letters = step.pockets?.match(side === "white" ? /[A-Z]/g : /[a-z]/g) ?? [];
  letters.forEach((letter, index) => {
    addShape(pocket, "use", { x: 18 * index, width: 28, height: 28, href: `#piece-${letter}` });
  });
}

/**
 * @param {HTMLElement} viewer
 * @param {Step} step
 * @param {boolean} isFlipped
 */
function drawPosition(viewer, step, isFlipped) {
  const board = /** @type {Element} */ (viewer.querySelector(".board"));
  board.replaceChildren();
  drawSquares(board, step, isFlipped);
  for (const drawing of step.drawings) drawArrowOrRing(board, drawing, isFlipped);

  const [upper, lower] = /** @type {NodeListOf<HTMLElement>} */ (viewer.querySelectorAll(".side"));
  drawSide(upper, step, isFlipped ? "white" : "black");
  drawSide(lower, step, isFlipped ? "black" : "white");
}
