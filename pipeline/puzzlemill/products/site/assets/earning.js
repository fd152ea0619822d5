// Hints in trails are earned by finding real words that are no answer. One hint pays for all three steps of a word.
/* global byId, label, say, PUZZLE, pathOf, pathsOf */
/* exported startEarning */
"use strict";

const WORDS_FOR_HINT = 3;
const PATIENCE = 60_000; // milliseconds after which a hint that was refused is given anyway
const PLENTY = 12; // with fewer words than this still to be found, hints are free

function startEarning(found) {
  let others; // those that the player has found
  let credit; // in words
  let refusedAt = null;

  function canTrace(word) {
    const taken = new Set([...found()].flatMap(pathOf));
    return !pathsOf(word, (cell) => !taken.has(cell)).next().done;
  }

  const isFree = () => PUZZLE.others.filter((word) => !others.has(word) && canTrace(word)).length < PLENTY;
  const hasWaited = () => refusedAt !== null && Math.abs(Date.now() - refusedAt) >= PATIENCE;

  return {
    // Whether this is one of the other words. If so, the player is told what it is worth.
    take(word) {
      if (others.has(word)) {
        say(label("site_already", { word }), "tip");
        return true;
      }
      if (!PUZZLE.others.includes(word) || !canTrace(word)) return false;
      others.add(word);
      credit++;
      const towards = credit % WORDS_FOR_HINT;
      if (towards) say(label("site_other_word", { word, found: towards, count: WORDS_FOR_HINT }), "tip");
      else say(label("site_hint_earned", { word }), "gold");
      return true;
    },

    // Whether the player may have a hint. If not, they are told how to get one.
    spend() {
      if (credit >= WORDS_FOR_HINT) {
        credit -= WORDS_FOR_HINT;
      } else if (!hasWaited() && !isFree()) {
        refusedAt ??= Date.now();
        say(label("site_hint_to_earn", { length: byId("earning-help").dataset.length }), "tip");
        return false;
      }
      refusedAt = null;
      return true;
    },

    draw() {
      byId("hint").dataset.earned = isFree() ? "" : Math.floor(credit / WORDS_FOR_HINT);
    },

    save: () => ({ others: [...others], credit }),
    load(state) {
      others = new Set(Array.isArray(state.others) ? state.others : []);
      credit = Number.isInteger(state.credit) && state.credit >= 0 ? state.credit : WORDS_FOR_HINT;
    },
  };
}
