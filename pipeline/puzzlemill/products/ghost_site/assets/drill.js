// Asks for the printed sheet's moves. One is learnt if it is right at once; a missed one comes back after each gap.
/* global GHOST, byId, cased, label, movesInWords, view, line, onTap, savedEntry */
/* exported drill */
"use strict";

// A move's name has its letters in it, so a sheet that changes keeps only what is still true.
const MOVES = GHOST.sheet.map(([letters, answers]) => ({
  letters,
  answers,
  name: `${letters}:${Object.keys(answers).sort().join("")}`,
  seat: String((letters.length % GHOST.players) + 1),
  firsts: letters ? [letters[0]] : Object.keys(answers),
}));

const drill = {
  // `due` has, for each move that has been asked, how many more times it must be right.
  entry: savedEntry("ghost:drill", 1, ({ due }) => due?.constructor === Object),
  waiting: null,
  isCorrecting: false, // the answer is on show, and the drill goes on when it is played

  get due() {
    return this.entry.get()?.due ?? {};
  },

  get chosen() {
    const [seat, first] = [byId("seat").value, byId("first").value];
    return MOVES.filter((move) => (!seat || move.seat === seat) && (!first || move.firsts.includes(first)));
  },

  leave() {
    this.waiting = null;
    this.isCorrecting = false;
  },

  show(remarks = []) {
    const { chosen, due } = this;
    this.waiting ??= chosen.filter((move) => due[move.name] !== 0);
    const count = chosen.filter((move) => due[move.name] === 0).length;
    byId("learnt").textContent = label("ghost_learnt", { count, total: chosen.length });
    Object.assign(byId("progress"), { max: chosen.length || 1, value: count });
    if (!this.waiting.length) {
      const last = chosen.length ? line(label("ghost_all_learnt"), "gold") : line(label("ghost_no_moves"));
      view.show("learnt", [...remarks, last]);
      return;
    }
    const { letters } = this.waiting[0];
    const ask = this.isCorrecting ? "ghost_play_it" : "ghost_ask";
    const opening = letters || this.isCorrecting ? [] : [line(label("ghost_you_start"))];
    const isOwn = (index) => (letters.length - index) % GHOST.players === 0;
    const tiles = { letters, isOwn, hasBlank: true, off: this.isCorrecting && "#show" };
    view.show("drill", [...remarks, ...opening, line(label(ask))], tiles);
  },

  inWords({ letters, answers }, chosen = Object.keys(answers)) {
    return { moves: movesInWords(chosen.map((letter) => [letters + letter, answers[letter]])) };
  },

  note(move, times) {
    this.entry.set({ due: { ...this.due, [move.name]: times } });
  },

  correct() {
    const [move] = this.waiting;
    this.note(move, GHOST.gaps.length);
    this.isCorrecting = true;
    this.show([line(label("ghost_sheet_plays", this.inWords(move)), "bad")]);
  },

  type([letter]) {
    if (view.stage !== "drill") return;
    const [move] = this.waiting;
    if (!Object.hasOwn(move.answers, letter)) return this.correct();
    const times = Math.max(0, (Number(this.due[move.name]) || 0) - (this.isCorrecting ? 0 : 1));
    this.note(move, times);
    this.waiting.shift();
    if (times) this.waiting.splice(GHOST.gaps.at(-times), 0, move);
    this.isCorrecting = false;
    view.settle();
    this.show([line(label("ghost_right", this.inWords(move, [letter])), "good")]);
  },

  restart() {
    this.leave();
    this.show();
  },
};

const firsts = new Set(MOVES.flatMap((move) => move.firsts));
byId("first").append(...[...GHOST.alphabet].filter((one) => firsts.has(one)).map((one) => new Option(cased(one), one)));
byId("seat").append(...[...new Set(MOVES.map((move) => move.seat))].sort().map((seat) => new Option(seat)));
byId("part").addEventListener("change", () => drill.restart());
onTap("show", () => drill.correct());
onTap("restart", () => view.show("forgetting", [line(label("ghost_forget_warning"))]));
onTap("keep", () => drill.restart());
onTap("forget", () => {
  const forgotten = new Set(drill.chosen.map((move) => move.name));
  drill.entry.set({ due: Object.fromEntries(Object.entries(drill.due).filter(([name]) => !forgotten.has(name))) });
  drill.restart();
});
