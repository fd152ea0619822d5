// The computer's turn, by the chances of its skill. ghost/opponent.py is the same player, in the terminal.
/* global GHOST, BLOCKED, positionOf, safeMoves */
/* exported opponent */
"use strict";

const opponent = {
  happens: (percent) => Math.random() * 100 < percent,
  anyOf: (choices) => choices[Math.floor(Math.random() * choices.length)],

  // The three most plausible letters that lead to no word: those that most often follow the last ones.
  bluffs(letters) {
    const isUsable = (made) => !positionOf(made) && ![...made].some((_, start) => BLOCKED.has(made.slice(start)));
    for (const ending of [letters.slice(-2), letters.slice(-1), ""]) {
      const usable = [...(GHOST.followers[ending] ?? "")].filter((letter) => isUsable(letters + letter));
      if (usable.length) return usable.slice(0, 3);
    }
    return [];
  },

  challenges(letters, skill) {
    const position = positionOf(letters);
    if (!position) {
      const isAbsurd = !GHOST.followers[letters.slice(-3, -1)]?.includes(letters.at(-1));
      return isAbsurd || this.happens(skill.notices) || !this.bluffs(letters).length;
    }
    const isStrange = letters.length > GHOST.shortestToBluff && GHOST.unfamiliar[position.example.value];
    return isStrange && this.happens(skill.doubts);
  },

  wouldBluff(position, skill) {
    const isCornered = position.after.every((next) => next.isWord);
    return position.letters.length >= GHOST.shortestToBluff && this.happens(isCornered ? skill.cornered : skill.idle);
  },

  // Its letter, once it has chosen not to challenge.
  letter(letters, players, skill) {
    const position = positionOf(letters);
    const bluffs = !position || this.wouldBluff(position, skill) ? this.bluffs(letters) : [];
    if (bluffs.length) return this.anyOf(bluffs);
    const careful = position.after.filter((next) => !next.isWord);
    if (!careful.length || this.happens(skill.blunder)) return this.anyOf(position.after).letters.at(-1);
    const safe = safeMoves(position, players);
    return this.anyOf(safe.length && this.happens(skill.foresight) ? safe : careful).letters.at(-1);
  },
};
