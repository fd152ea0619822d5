// The best moves at a table of some size. A player's `wait` is how many letters the others play before their turn.
/* global GHOST, BLOCKED, label, positionOf, mostFamiliar, shownExample */
/* exported safeMoves, sureMoves, bestTry, adviceOn, movesInWords, sureMovesInWords */
"use strict";

const MOVES_NAMED = 3;

// The moves after which the player cannot be made to lose. With two players, they win.
function safeMoves(position, players) {
  const bit = 1 << GHOST.tableSizes.indexOf(players);
  return position.after.filter((next) => !next.isWord && next.value & bit);
}

// A familiar word that ends on another player, reached by safe letters wherever there is one; or null.
function aimOf(position, players, wait = players - 1) {
  if (position.isWord) return wait < players - 1 ? position : null;
  const safe = wait === 0 ? safeMoves(position, players) : [];
  const moves = safe.length ? safe : position.after;
  return mostFamiliar(moves.map((next) => aimOf(next, players, (wait || players) - 1)));
}

// The chance of not losing against a skill, for a player who always takes the best one.
function oddsOf(position, players, skill, wait = players - 1) {
  if (position.isWord) return wait < players - 1 ? 1 : 0;
  const odds = new Map(position.after.map((next) => [next, oddsOf(next, players, skill, (wait || players) - 1)]));
  if (wait === 0) return Math.max(...odds.values());
  const mean = (moves) => (moves.length ? moves.reduce((sum, next) => sum + odds.get(next), 0) / moves.length : null);
  const atRandom = mean(position.after);
  const careful = mean(position.after.filter((next) => !next.isWord)) ?? atRandom;
  const farsighted = mean(safeMoves(position, players)) ?? careful;
  const [blunder, foresight] = [skill.blunder / 100, skill.foresight / 100];
  return blunder * atRandom + (1 - blunder) * (foresight * farsighted + (1 - foresight) * careful);
}

// The safe moves, each with its word to aim for, the most familiar first.
function sureMoves(position, players) {
  return safeMoves(position, players)
    .map((move) => ({ move, aim: aimOf(move, players) }))
    .sort((one, other) => one.aim.value - other.aim.value || one.aim.letters.length - other.aim.letters.length);
}

// Null if every word ends on the player to move.
function bestTry(position, players, skill) {
  const tries = position.after.map((move) => ({ move, aim: aimOf(move, players), odds: oddsOf(move, players, skill) }));
  return tries.filter(({ aim }) => aim).sort((one, other) => other.odds - one.odds)[0] ?? null;
}

// Each move is the letters that it makes, and a word that they begin.
function movesInWords(moves) {
  const each = moves.map(([made, word]) => label("ghost_as_in", { letter: made.at(-1), word: shownExample(word) }));
  return each.reduce((first, second) => label("ghost_or", { first, second }));
}

const spelt = ({ move, aim }) => [move.letters, aim.letters];

// A move that heads for a blocked word is named only if it is the best there is.
function sureMovesInWords(position, players) {
  const moves = sureMoves(position, players).filter(({ aim }, index) => index === 0 || !BLOCKED.has(aim.letters));
  return movesInWords(moves.slice(0, MOVES_NAMED).map(spelt));
}

function adviceOn(letters, players, skill) {
  const position = positionOf(letters);
  if (!position) return label("ghost_do_challenge");
  if (safeMoves(position, players).length) {
    return label(players === 2 ? "ghost_wins" : "ghost_safe", { moves: sureMovesInWords(position, players) });
  }
  const best = bestTry(position, players, skill);
  return best ? label("ghost_best_try", { moves: movesInWords([spelt(best)]) }) : label("ghost_only_bluff");
}
