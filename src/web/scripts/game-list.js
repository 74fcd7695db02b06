// The list of games: its filter, and the text of each game, which is made into elements only while it is needed.

import { find, findAll } from "chesstool/dom.js";

/**
 * @param {HTMLDetailsElement} game
 * @returns {HTMLElement} The game's text as elements.
 */
export function unpack(game) {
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
export function pack(game) {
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
 * Hides the headings that no game follows, and while there is a filter, the standings.
 * @param {boolean} isFiltered
 */
function hideEmptyParts(isFiltered) {
  let roundHasGames = false;
  let eventHasGames = false;
  for (const part of findAll(document, "main > *", HTMLElement).reverse()) {
    if (part.matches(".game") && !part.hidden) {
      roundHasGames = eventHasGames = true;
    } else if (part.matches("h3")) {
      part.hidden = !roundHasGames;
      roundHasGames = false;
    } else if (part.matches("h2")) {
      part.hidden = !eventHasGames;
      roundHasGames = eventHasGames = false;
    } else if (part.matches(".standings")) {
      part.hidden = isFiltered;
    }
  }
}

export class GameList {
  games = findAll(document, ".game", HTMLDetailsElement);
  filterBox = find(document, "search input", HTMLInputElement);

  /** @param {string[]} names The players and the occasion of each game, in which the filter looks. */
  constructor(names) {
    this.names = names;
    find(document, "search", HTMLElement).hidden = this.games.length < 2;
    this.filterBox.addEventListener("input", () => this.#applyFilter());
    window.addEventListener("beforeprint", () => this.#openAllForPrinting());
    this.#applyFilter();
  }

  clearFilter() {
    this.filterBox.value = "";
    this.#applyFilter();
  }

  #applyFilter() {
    const words = simplified(this.filterBox.value).split(/[\s,]+/).filter(Boolean);
    this.games.forEach((game, index) => {
      game.hidden = !words.every((word) => simplified(this.names[index]).includes(word));
    });
    hideEmptyParts(this.filterBox.value.trim() !== "");

    const all = `${this.games.length.toLocaleString("en")} ${this.games.length === 1 ? "game" : "games"}`;
    const matches = this.games.filter((game) => !game.hidden).length.toLocaleString("en");
    find(document, "search output", HTMLElement).textContent = words.length > 0 ? `${matches} of ${all}` : all;
  }

  /** Opens every game that is listed until the printing is over. */
  #openAllForPrinting() {
    const closed = this.games.filter((game) => !game.hidden && !game.open);
    closed.forEach(unpack);
    window.addEventListener("afterprint", () => closed.forEach(pack), { once: true });
  }
}
