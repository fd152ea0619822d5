// Joins a game to its storage, its dialogs and its finish. A game's result says whether it is `solved`, with no move
// left; how many `goals` are met, of which solving is one; and whether it `counts` towards a streak.
/* global all, byId, label, saved, showMarks, board, say, CELLS, startGame, extendStreak, showResult, confetti */
"use strict";

const { id: PUZZLE_ID, date: DATE } = byId("game").dataset;
const PROGRESS = `game:${PUZZLE_ID}`;
const game = startGame(afterMove);

function showState() {
  const { solved, revealed } = game.result();
  const isOver = solved || revealed;
  byId("game").classList.toggle("solved", solved);
  byId("controls").hidden = isOver;
  byId("afterwards").hidden = !isOver;
  byId("give-up")?.toggleAttribute("hidden", isOver);
  if (isOver) say(label(solved ? "site_won" : "site_revealed"), solved ? "gold" : "tip");
  showMarks();
}

function save() {
  const { goals, started, counts } = game.result();
  saved.set(PROGRESS, game.save());
  for (const name of [PUZZLE_ID, DATE].filter(Boolean)) {
    // Once solved, always so. A date is solved with any of its puzzles.
    if (started && saved.get(`mark:${name}`) !== "solved") saved.set(`mark:${name}`, goals ? "solved" : "started");
  }
  if (counts) extendStreak();
  showState();
}

function afterMove({ cheer = false, isGoal = false } = {}) {
  save();
  if (game.result().solved) {
    board.animate("wave", CELLS);
    byId("see-result").focus({ preventScroll: true });
    setTimeout(finish, matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 1000);
  } else if (isGoal) {
    finish(); // at once, or it would cut into the next word
  } else if (cheer) {
    confetti(24, byId("game"));
  }
}

function finish() {
  showResult(game.result());
  confetti(80, byId("result"));
}

function load() {
  game.load(saved.get(PROGRESS) ?? {});
  showState();
}

function layOut() {
  load();
  board.fit();
}

for (const button of all("[data-open]")) button.addEventListener("click", () => byId(button.dataset.open).showModal());
for (const button of all("[data-close]")) button.addEventListener("click", () => button.closest("dialog").close());
for (const id of ["show-result", "see-result"]) byId(id).addEventListener("click", () => showResult(game.result()));
byId("reveal")?.addEventListener("click", () => {
  game.load({ ...game.save(), revealed: true });
  save();
  byId("see-result").focus();
});
byId("restart").addEventListener("click", () => {
  game.load({});
  say("");
  save();
  board.fit();
  board.focus(CELLS[0]);
});

// Another tab on the same puzzle must not undo this one's moves.
addEventListener("storage", (event) => {
  if (event.key === saved.prefix + PROGRESS) load();
});
// A phone that is turned lays the page out anew.
matchMedia("(orientation: portrait)").addEventListener("change", layOut);
layOut();
document.querySelector(".tabs")?.scrollTo(document.querySelector("[aria-current]").offsetLeft - 48, 0);
