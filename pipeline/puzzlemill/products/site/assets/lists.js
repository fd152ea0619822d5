// The words that a player has: by length, against the page's prompts, and as a score.
/* global all, byId, label, make, cased, PUZZLE, NEIGHBOURS, pathOf, written */
/* exported showLists, showScore, colourOf, reserveRoom, counted */
"use strict";

const COLOURS = 7;
const counted = (found, count) => label("site_count", { found, count });

// The number of each word's colour: the least used of those that no word touching it has. If they have all, a new one.
function chooseColours() {
  const words = PUZZLE.words.filter((word) => word !== PUZZLE.featured);
  const rivals = new Map();
  for (const word of words) {
    const around = new Set(pathOf(word).flatMap((cell) => NEIGHBOURS[cell]));
    rivals.set(word, words.filter((other) => other !== word && pathOf(other).some((cell) => around.has(cell))));
  }
  const chosen = new Map();
  const uses = Array(COLOURS).fill(0);
  for (const word of words.sort((one, other) => rivals.get(other).length - rivals.get(one).length)) {
    const free = [...uses.keys()].filter((colour) => rivals.get(word).every((other) => chosen.get(other) !== colour));
    const colour = free.sort((one, other) => uses[one] - uses[other])[0] ?? uses.length;
    uses[colour] = (uses[colour] ?? 0) + 1;
    chosen.set(word, colour);
  }
  return chosen;
}

const COLOUR_OF = PUZZLE.cover || PUZZLE.straight ? chooseColours() : new Map();

// A word's chip matches its trail or its loop.
function colourOf(word) {
  if (word === PUZZLE.featured) return "var(--gold)";
  const colour = COLOUR_OF.get(word);
  return colour < COLOURS ? `var(--trail-${colour})` : `hsl(${colour * 137} 40% 78%)`;
}

function chip(word, found) {
  const button = make("button", "", written(word));
  button.dataset.show = word;
  const item = make("li", found.has(word) ? "done" : "missed", button);
  if (!found.has(word)) button.append(make("span", "unseen", `, ${label("site_missed")}`));
  else if (word === PUZZLE.star) item.classList.add("gold");
  return item;
}

function showBlank(element, pattern) {
  const start = pattern.replace(/_+$/, "");
  const dashes = make("span", "dashes", "•".repeat(pattern.length - start.length));
  dashes.setAttribute("aria-hidden", "true");
  element.replaceChildren(start, dashes, make("small", "", ` (${pattern.length})`));
}

function showPrompts(found, seen) {
  const tick = (item, word) => {
    item.className = "";
    if (seen.has(word)) item.className = found.has(word) ? "done" : "missed";
    item.style.setProperty("--trail", (PUZZLE.cover || PUZZLE.straight) && word ? colourOf(word) : "");
  };
  for (const item of all("[data-word]")) {
    tick(item, item.dataset.word);
    item.lastChild.textContent = found.has(item.dataset.word) ? ` ✓` : "";
  }
  for (const item of all("[data-secret]")) showBlank(item, item.dataset.secret);
  const unmatched = new Set(PUZZLE.hidden.filter((word) => seen.has(word)));
  for (const item of all("[data-blank]")) {
    const { blank } = item.dataset;
    const start = blank.replace(/_+$/, "");
    const word = [...unmatched].find((one) => one.length === blank.length && cased(one).startsWith(start));
    unmatched.delete(word);
    tick(item, word);
    if (word) item.textContent = written(word);
    else showBlank(item, blank);
  }
  for (const item of all("[data-answer]")) {
    const word = PUZZLE.asked[item.dataset.answer];
    tick(item, word);
    item.textContent = seen.has(word) ? written(word) : "";
  }
  const asked = PUZZLE.hidden.filter((word) => found.has(word));
  byId("asked-count")?.replaceChildren(counted(asked.length, PUZZLE.hidden.length));
}

function row(heading, count, words, found, share) {
  const head = make("h4", "", heading, " ", make("span", "count", count));
  const element = make("div", share === 1 ? "row whole" : "row", head);
  element.style.setProperty("--share", share);
  if (words.length) element.append(make("ul", "chips", ...words.map((word) => chip(word, found))));
  return element;
}

function bonusRows(bonus, found, count) {
  if (!bonus.length) return [];
  const element = row(label("bonus"), count, bonus, found, 0);
  element.classList.add("bonus");
  return [element];
}

function showFound(found, seen) {
  const lengths = [...new Set(PUZZLE.words.map((word) => word.length))].sort((one, other) => one - other);
  const rows = lengths.map((length) => {
    const words = PUZZLE.words.filter((word) => word.length === length);
    const had = words.filter((word) => found.has(word)).length;
    const listed = words.filter((word) => seen.has(word));
    return row(label("site_length", { length }), counted(had, words.length), listed, found, had / words.length);
  });
  const bonus = PUZZLE.bonus.filter((word) => found.has(word));
  byId("found").replaceChildren(...rows, ...bonusRows(bonus, found, bonus.length));
  byId("found-count").textContent = counted(found.size - bonus.length, PUZZLE.words.length);
}

// With no scores there are no counts: only the words that no prompt shows.
function showFoundPlainly(found, seen) {
  const words = PUZZLE.listOnly ? [] : PUZZLE.words.filter((word) => seen.has(word));
  const bonus = PUZZLE.bonus.filter((word) => found.has(word));
  const list = make("ul", "chips", ...words.map((word) => chip(word, found)));
  byId("found").replaceChildren(list, ...bonusRows(bonus, found, ""));
  byId("yours").hidden = words.length + bonus.length === 0;
}

function showLists(found, revealed) {
  const seen = revealed ? new Set([...found, ...PUZZLE.words]) : found;
  showPrompts(found, seen);
  if (PUZZLE.scoring) showFound(found, seen);
  else if (byId("found")) showFoundPlainly(found, seen);
  if (!PUZZLE.star) return;
  const star = byId("star-word");
  byId("star").classList.toggle("won", found.has(PUZZLE.star));
  if (seen.has(PUZZLE.star)) star.textContent = written(PUZZLE.star);
  else showBlank(star, star.dataset.pattern);
}

// The prompts above the grid take the room that they need with their words or without, so that the grid never jumps.
function reserveRoom() {
  const states = [new Set([...PUZZLE.hidden, PUZZLE.star]), new Set()];
  const reserve = (elements, side, property) => {
    for (const element of elements) element.style[property] = "";
    const [full, empty] = states.map((found) => {
      showLists(found, false);
      return elements.map((element) => element.getBoundingClientRect()[side]);
    });
    elements.forEach((element, at) => (element.style[property] = `${Math.max(full[at], empty[at])}px`));
  };
  reserve(all(".goals .chips li[data-blank]"), "width", "minWidth");
  reserve(all(".goals .card"), "height", "minHeight");
}

function showScore(score) {
  byId("points").textContent = score;
  byId("points").nextSibling.textContent = ` ${label("points", { count: score })}`;
  all(".score li").forEach((item, at) => {
    const [from, to] = [PUZZLE.scoring.targets[at - 1] ?? 0, PUZZLE.scoring.targets[at]];
    item.classList.toggle("reached", score >= to);
    item.style.setProperty("--share", score >= to ? 1 : Math.max(0, score - from) / Math.max(1, to - from));
  });
}
