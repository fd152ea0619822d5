// Joins a game to its storage, its dialogs and its finish. A game's result says whether it is `solved`, with no move
// left; how many `goals` are met, of which solving is one; and whether it `counts` towards a streak.
/* global all, byId, label, saved, showMarks, board, say, CELLS, startGame, extendStreak, showResult, confetti */
/* global make, PUZZLE, written */
/* exported progress */
"use strict";

const { id: PUZZLE_ID, date: DATE } = byId("game").dataset;
const PROGRESS = `game:${PUZZLE_ID}`;
const MARKS = ["started", "revealed", "solved"]; // each replaces those before it
const SETTLING = 600; // milliseconds for which a dialog that has just opened takes no tap
const PROMPT = byId("message").textContent;
const game = startGame(afterMove);
let earlier; // "solved" or "revealed", if this game is not the player's first at the puzzle

const progress = () => ({ ...game.save(), earlier });

// The game's result, which says so if the player knew the answers.
function outcome() {
  const result = game.result();
  if (!earlier) return result;
  const title = result.title || label(result.goals ? "site_won" : "site_so_far");
  return { ...result, title: label(`site_after_${earlier}`, { result: title }), counts: false };
}

function markFor({ goals, revealed, started }) {
  if (earlier) return earlier;
  if (goals) return "solved";
  if (revealed) return "revealed";
  return started ? "started" : null;
}

// A date has the best mark of any of its puzzles.
function saveMarks() {
  const mark = markFor(game.result());
  for (const name of [PUZZLE_ID, DATE].filter(Boolean)) {
    if (MARKS.indexOf(mark) > MARKS.indexOf(saved.get(`mark:${name}`))) saved.set(`mark:${name}`, mark);
  }
}

// Links from the words that the player has found, or been shown, to a dictionary.
function showLookUps(isOver) {
  const words = [...new Set([...(game.save().found ?? []), ...(isOver ? PUZZLE.words : [])])].sort();
  const items = words.map((word) => {
    const text = written(word);
    const href = PUZZLE.dictionary + encodeURIComponent(text === text.toUpperCase() ? text.toLowerCase() : text);
    return make("li", "", Object.assign(make("a", "", text), { href, target: "_blank", rel: "noreferrer" }));
  });
  byId("look-up").hidden = !words.length;
  byId("look-up").lastElementChild.replaceChildren(...items);
}

function showState() {
  const { solved, revealed, goals } = game.result();
  const isOver = solved || revealed;
  if (PUZZLE.dictionary) showLookUps(isOver);
  byId("task")?.replaceChildren(goals ? `✓ ${label("site_won")}` : byId("task").dataset.task);
  byId("game").classList.toggle("solved", solved);
  byId("controls").hidden = isOver;
  byId("afterwards").hidden = !isOver;
  byId("restart").hidden = !isOver || !byId("erase"); // an old page from a cache has no dialog to ask in
  byId("give-up")?.toggleAttribute("hidden", isOver);
  if (isOver) say(label(solved ? "site_won" : "site_revealed"), solved ? "gold" : "tip");
  showMarks();
}

function save() {
  saved.set(PROGRESS, progress());
  saveMarks();
  if (outcome().counts) extendStreak();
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

// A tap or a key that was meant for the page must not press whatever a dialog puts in its way.
function settle(dialog) {
  const heading = dialog.querySelector("h2");
  heading.tabIndex = -1;
  heading.focus();
  dialog.classList.add("settling");
  clearTimeout(dialog.dataset.timer);
  dialog.dataset.timer = setTimeout(() => dialog.classList.remove("settling"), SETTLING);
}

function openDialog(dialog) {
  dialog.showModal();
  settle(dialog);
}

function openResult() {
  showResult(outcome());
  settle(byId("result"));
}

function finish() {
  openResult();
  confetti(80, byId("result"));
}

// A game keeps whatever it likes in what it saves, and may `say` something as it loads.
function start(state) {
  earlier = MARKS.slice(1).find((mark) => mark === state.earlier);
  say(PROMPT);
  game.load(state);
}

function load() {
  start(saved.get(PROGRESS) ?? {});
  saveMarks();
  showState();
}

// Another tab on the same puzzle must not have its moves undone by this one.
function catchUp() {
  const stored = saved.get(PROGRESS);
  showMarks();
  if (!stored || JSON.stringify(stored) === JSON.stringify(progress())) return;
  for (const dialog of all("#result, #again, #confirm")) dialog.close(); // they speak of the game as it was
  load();
}

function layOut() {
  load();
  board.fit();
}

for (const button of all("[data-open]")) button.addEventListener("click", () => openDialog(byId(button.dataset.open)));
for (const button of all("[data-close]")) button.addEventListener("click", () => button.closest("dialog").close());
for (const id of ["show-result", "see-result"]) byId(id).addEventListener("click", openResult);
byId("reveal")?.addEventListener("click", () => {
  game.load({ ...game.save(), revealed: true });
  save();
  byId("see-result").focus();
});
byId("turn")?.addEventListener("click", () => {
  board.turn();
  say(""); // it may name a row or a column
  game.redraw();
});
byId("erase")?.addEventListener("click", () => {
  start({ earlier: game.result().revealed ? "revealed" : (earlier ?? "solved") });
  save();
  board.fit();
  scrollTo(0, 0);
  board.focus(CELLS[0]);
});

// A page that was asleep, or that the Back button restores, has missed its storage events.
for (const name of ["storage", "pageshow", "focus"]) addEventListener(name, catchUp);
document.addEventListener("visibilitychange", catchUp);
// A phone that is turned lays the page out anew.
matchMedia("(orientation: portrait)").addEventListener("change", layOut);
layOut();
document.querySelector(".tabs")?.scrollTo(document.querySelector("[aria-current]").offsetLeft - 48, 0);
