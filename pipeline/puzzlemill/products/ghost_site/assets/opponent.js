// The computer's turn, by the chances of its skill. On the whole list, it is the player of ghost/opponent.py.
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

  // The moves that it can think of. One that keeps to everyday words takes a rare one only where no other fits.
  known(position, isEveryday) {
    const isUsual = ({ example }) => !GHOST.unfamiliar[example.value] && !BLOCKED.has(example.letters);
    return isEveryday && position.after.some(isUsual) ? position.after.filter(isUsual) : position.after;
  },

  // Its letter, once it has chosen not to challenge.
  letter(letters, players, skill, isEveryday) {
    const position = positionOf(letters);
    if (!position) return this.anyOf(this.bluffs(letters));
    const known = this.known(position, isEveryday);
    const careful = known.filter((next) => !next.isWord);
    const nerve = careful.length ? skill.idle : skill.cornered;
    const bluffs = letters.length >= GHOST.shortestToBluff && this.happens(nerve) ? this.bluffs(letters) : [];
    if (bluffs.length) return this.anyOf(bluffs);
    if (!careful.length || this.happens(skill.blunder)) return this.anyOf(known).letters.at(-1);
    const safe = safeMoves(position, players).filter((next) => known.includes(next));
    return this.anyOf(safe.length && this.happens(skill.foresight) ? safe : careful).letters.at(-1);
  },
};
