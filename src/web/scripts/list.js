// @ts-check
// The list of games: its filter, and the text of each game, which is made into elements only while it is needed.

const games = [.../** @type {NodeListOf<HTMLDetailsElement>} */ (document.querySelectorAll(".game"))];
const filterBox = /** @type {HTMLInputElement} */ (document.querySelector("search input"));

/**
 * @param {HTMLDetailsElement} game
 * @returns {HTMLElement} The game's text as elements.
 */
function unpack(game) {
  const play = document.createElement("div");
  play.className = "play";
  // This is the page's own markup, in which all text from the games is escaped.
  play.innerHTML = game.querySelector("noscript")?.textContent ?? "";
  game.append(play);
  game.open = true;
  return play;
}

/**
 * Closes a game and drops its elements, or the browser's Find would open it again.
 * @param {HTMLDetailsElement} game
 */
function pack(game) {
  game.open = false;
  game.querySelector(".play")?.remove();
}

/**
 * @param {string} text
 * @returns {string} The text in lowercase and without accents.
 */
function simplified(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * @param {HTMLDetailsElement} game
 * @param {string[]} words
 * @returns {boolean} Whether the game's players and occasion hold all the words.
 */
function isMatch(game, words) {
  if (words.length === 0) return true;
  const parts = [...game.querySelectorAll("summary bdi")];
  const text = simplified(parts.map((part) => part.textContent).join(" "));
  return words.every((word) => text.includes(word));
}

/** Hides the headings that no game follows, and while there is a filter, the standings. */
function hideEmptyParts() {
  let roundHasGames = false;
  let eventHasGames = false;
  for (const part of [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("main > *"))].reverse()) {
    if (part.matches(".game") && !part.hidden) {
      roundHasGames = eventHasGames = true;
    } else if (part.matches("h3")) {
      part.hidden = !roundHasGames;
      roundHasGames = false;
    } else if (part.matches("h2")) {
      part.hidden = !eventHasGames;
      roundHasGames = eventHasGames = false;
    } else if (part.matches(".standings")) {
      part.hidden = filterBox.value.trim() !== "";
    }
  }
}

function applyFilter() {
  const words = simplified(filterBox.value).split(/[\s,]+/).filter(Boolean);
  for (const game of games) game.hidden = !isMatch(game, words);
  hideEmptyParts();

  const all = `${games.length.toLocaleString("en")} ${games.length === 1 ? "game" : "games"}`;
  const matches = games.filter((game) => !game.hidden).length.toLocaleString("en");
  const count = /** @type {HTMLElement} */ (document.querySelector("search output"));
  count.textContent = words.length > 0 ? `${matches} of ${all}` : all;
}

/** Opens every game that is listed until the printing is over. */
function openAllForPrinting() {
  const closed = games.filter((game) => !game.hidden && !game.open);
  closed.forEach(unpack);
  window.addEventListener("afterprint", () => closed.forEach(pack), { once: true });
}

function setUpList() {
  /** @type {HTMLElement} */ (filterBox.parentElement).hidden = games.length < 2;
  filterBox.addEventListener("input", applyFilter);
  window.addEventListener("beforeprint", openAllForPrinting);
  applyFilter();
}
