// Judges the letters of a game at a real table. It gives the best move only when asked, and only for those letters.
/* global GHOST, byId, label, judge, shown, shownExample, adviceOn, view, line, onTap, LONGEST */
/* exported referee */
"use strict";

const USUAL_SKILL = GHOST.skills[3]; // of the others at the table, for a best try

const referee = {
  letters: "",

  verdict({ isWord, isPrefix, endedAt, example }) {
    const text = shown(this.letters);
    if (!this.letters) return [line(label("ghost_referee_prompt"))];
    const ended = endedAt ? [line(label("ghost_ended_at", { word: shown(endedAt) }))] : [];
    if (isWord) return [line(label("ghost_is_word", { word: text }), "bad"), ...ended];
    if (!isPrefix) return [line(label("ghost_no_word", { start: text }), "bad"), ...ended];
    const begins = line(label("ghost_begins", { word: shownExample(example) }));
    if (endedAt) return [line(label("ghost_ended_at", { word: shown(endedAt) }), "bad"), begins];
    return [line(label("ghost_goes_on"), "good"), begins];
  },

  show(isAsked = false) {
    const verdict = judge(this.letters);
    const isOver = verdict.isWord || !verdict.isPrefix || verdict.endedAt !== null;
    const players = Number(byId("choices").players.value);
    const lines = isAsked ? [line(adviceOn(this.letters, players, USUAL_SKILL))] : this.verdict(verdict);
    const off = this.letters ? isOver && "#best" : "#clear, #erase";
    view.show("referee", lines, { letters: this.letters, hasBlank: true, off });
  },

  set(letters) {
    this.letters = letters.slice(0, LONGEST);
    this.show();
  },

  type(typed) {
    this.set(this.letters + typed);
  },

  erase() {
    this.set(this.letters.slice(0, -1));
  },
};

onTap("clear", () => referee.set(""));
onTap("best", () => referee.show(true));
byId("choices").addEventListener("change", () => view.stage === "referee" && referee.show());
