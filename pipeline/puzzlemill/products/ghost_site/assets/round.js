// The rules of a round, and how it went in words. A game is the plain data that is saved: see docs/formats.md.
/* global label, WORDS, positionOf, shown, shownExample, safeMoves, sureMovesInWords */
/* exported YOU, playerOf, nameOf, loserOf, challengeInWords, endingInWords, reviewInWords */
"use strict";

const YOU = 0; // the players are numbered in their order of play

// Who plays the letter with this index. The start passes round the table.
function playerOf(game, index) {
  return (game.losers.length + index) % game.players;
}

function nameOf(game, player) {
  if (player === YOU) return label("ghost_you");
  return game.players === 2 ? label("ghost_computer") : label("ghost_computer_number", { number: player });
}

// Null while the round goes on, which it does until you have answered a challenge that can be answered.
function loserOf(game) {
  const [last, next] = [playerOf(game, game.letters.length - 1), playerOf(game, game.letters.length)];
  if (WORDS.has(game.letters)) return last;
  if (!game.challenged) return null;
  if (!positionOf(game.letters)) return last;
  if (last !== YOU) return next;
  if (game.named === null) return null;
  return game.named ? next : YOU;
}

function challengeInWords(game) {
  const [last, next] = [playerOf(game, game.letters.length - 1), playerOf(game, game.letters.length)];
  if (next === YOU) return label("ghost_you_challenge", { name: nameOf(game, last) });
  if (last === YOU) return label("ghost_challenges_you", { name: nameOf(game, next) });
  return label("ghost_challenges", { name: nameOf(game, next), rival: nameOf(game, last) });
}

function endingInWords(game) {
  const { letters, named } = game;
  if (!game.challenged) return label("ghost_is_word", { word: shown(letters) });
  const example = positionOf(letters)?.example.letters;
  let outcome = label("ghost_gave_up");
  if (!example) outcome = label("ghost_no_word", { start: shown(letters) });
  else if (named !== "") outcome = label("ghost_named", { word: shownExample(named ?? example) });
  return `${challengeInWords(game)} ${outcome}`;
}

// What was wrong with your turn at this index, if anything.
function mistakeAt(game, index) {
  const faced = game.letters.slice(0, index);
  const made = index < game.letters.length ? game.letters.slice(0, index + 1) : null; // or else you challenged
  const position = positionOf(faced);
  if (!position) return made && label("ghost_wrong_pass", { start: shown(faced) });
  const safe = safeMoves(position, game.players);
  if (!safe.length || safe.some((move) => move.letters === made)) return null;
  const did = label(made ? "ghost_wrong_move" : "ghost_wrong_challenge", { start: shown(made ?? faced) });
  const moves = sureMovesInWords(position, game.players);
  return `${did} ${label(game.players === 2 ? "ghost_could_win" : "ghost_could_be_safe", { moves })}`;
}

// Of a round that you lost: the last time that you let a sure thing go.
function reviewInWords(game) {
  if (game.named === "") {
    return label("ghost_wrong_naming", { word: shownExample(positionOf(game.letters).example.letters) });
  }
  for (let index = game.letters.length - (game.challenged ? 0 : 1); index >= 0; index--) {
    const mistake = playerOf(game, index) === YOU && mistakeAt(game, index);
    if (mistake) return mistake;
  }
  return label("ghost_no_blame");
}
