// A game against the computer. It is saved at every move, and the screen is drawn from what is saved.
/* global GHOST, byId, cased, label, make, WORDS, shown, adviceOn, opponent, view, line, onTap, savedEntry, LONGEST */
/* global YOU, playerOf, nameOf, loserOf, challengeInWords, endingInWords, reviewInWords, positionOf */
/* exported play */
"use strict";

const THINKING = 900; // milliseconds before each of the computer's turns
const PENALTY = [...label("ghost_letters")];
const NEW_ROUND = { letters: "", challenged: false, named: null };

const roundsLost = (losers, player) => losers.filter((loser) => loser === player).length;

function isSoundGame({ players, skill, losers, letters, challenged, named }) {
  if (!GHOST.tableSizes.includes(players) || !Object.hasOwn(GHOST.skills, skill)) return false;
  if (!Array.isArray(losers) || !losers.every((loser) => Number.isInteger(loser) && loser < players)) return false;
  return (
    typeof letters === "string" && typeof challenged === "boolean" && (named === null || typeof named === "string")
  );
}

const play = {
  entry: savedEntry("ghost:game", 1, isSoundGame),
  isChoosing: false, // a new game, which replaces the saved one only once it starts
  rest: "", // of the word being named
  timer: null,

  // A round that the word list no longer allows, as the site has changed since, starts again.
  get game() {
    const game = this.entry.get();
    if (!game) return null;
    const isPastWord = [...game.letters].some((_, length) => WORDS.has(game.letters.slice(0, length)));
    const isAnswerToNothing = game.named !== null && !positionOf(game.letters);
    return isPastWord || isAnswerToNothing || (game.challenged && !game.letters) ? { ...game, ...NEW_ROUND } : game;
  },

  change(changes) {
    this.entry.set({ ...this.game, ...changes });
    this.rest = "";
    this.show();
  },

  leave() {
    clearTimeout(this.timer);
  },

  show(remark = null) {
    this.leave();
    const game = this.game;
    if (!game || this.isChoosing) return this.showSetup(game);
    const loser = loserOf(game);
    const losers = loser === null ? game.losers : [...game.losers, loser];
    const tiles = { letters: game.letters, isOwn: (index) => playerOf(game, index) === YOU };
    const next = playerOf(game, game.letters.length);
    this.showSeats(game, losers, loser ?? (game.challenged ? YOU : next));
    if (loser !== null) this.showEnding(game, loser, roundsLost(losers, loser) >= PENALTY.length, tiles);
    else if (game.challenged) this.showNaming(game, remark);
    else this.showTurn(game, next, remark, tiles);
  },

  showSetup(game) {
    view.show("setup", []);
    byId("resume").hidden = !game;
    byId("rules").open = !game;
    if (!game) return;
    byId("choices").players.value = game.players;
    byId("choices").skill.value = game.skill;
    byId("everyday").checked = Boolean(game.everyday);
  },

  // The sheets for three or more go by seat.
  yourName(game) {
    if (game.players === 2) return nameOf(game, YOU);
    const turns = Array.from({ length: game.players }, (_, index) => playerOf(game, index));
    return label("ghost_your_seat", { number: turns.indexOf(YOU) + 1 });
  },

  showSeats(game, losers, current) {
    const seats = Array.from({ length: game.players }, (_, player) => {
      const taken = PENALTY.slice(0, roundsLost(losers, player));
      const score = make("span", "", ...PENALTY.map((_, index) => make("b", "", cased(taken[index] ?? ""))));
      score.setAttribute("role", "img");
      score.setAttribute("aria-label", label("ghost_lost", { count: taken.length, total: PENALTY.length }));
      const seat = make("li", "", player === YOU ? this.yourName(game) : nameOf(game, player), score);
      if (player === current) seat.setAttribute("aria-current", "true");
      return seat;
    });
    byId("seats").replaceChildren(...seats);
  },

  showTurn(game, player, remark, tiles) {
    const { letters } = game;
    const last = letters ? playerOf(game, letters.length - 1) : YOU;
    const lines =
      last === YOU ? [] : [line(label("ghost_played", { name: nameOf(game, last), letter: letters.at(-1) }))];
    let off = letters ? null : "#challenge";
    if (player === YOU) {
      lines.push(line(label(letters ? "ghost_your_turn" : "ghost_you_start"), "good"));
    } else {
      lines.push(line(label("ghost_thinking", { name: nameOf(game, player) })));
      off = "#keys button, #challenge, #hint";
      if (!document.hidden) this.timer = setTimeout(() => this.theirTurn(game), THINKING);
    }
    view.show("turn", remark ? [remark] : lines, { ...tiles, hasBlank: true, off });
  },

  showNaming(game, remark) {
    const ask = line(label("ghost_name_word", { start: shown(game.letters) }));
    const isOwn = (index) => index >= game.letters.length;
    const tiles = { letters: game.letters + this.rest, isOwn, hasBlank: true, off: this.rest ? null : "#name, #erase" };
    view.show("naming", [remark ?? line(challengeInWords(game), "bad"), ask], tiles);
  },

  showEnding(game, loser, isOver, tiles) {
    const name = nameOf(game, loser);
    const lines = [line(endingInWords(game))];
    if (loser === YOU) {
      lines.push(line(label(isOver ? "ghost_you_lose" : "ghost_you_lose_round"), "bad"));
      lines.push(line(reviewInWords(game), "card"));
    } else if (isOver) {
      lines.push(line(label("ghost_you_win", { name }), "gold"));
    } else {
      lines.push(line(label("ghost_loses_round", { name }), "good"));
    }
    view.show(isOver ? "over" : "ended", lines, tiles);
  },

  theirTurn({ letters, players, skill, everyday }) {
    if (opponent.challenges(letters, GHOST.skills[skill])) this.change({ challenged: true });
    else this.change({ letters: letters + opponent.letter(letters, players, GHOST.skills[skill], everyday) });
  },

  type(typed) {
    const game = this.game;
    if (view.stage === "naming") {
      this.rest = (this.rest + typed).slice(0, LONGEST);
      this.show();
    } else if (view.stage === "turn" && playerOf(game, game.letters.length) === YOU) {
      this.change({ letters: game.letters + typed[0] });
    }
  },

  erase() {
    if (view.stage !== "naming") return;
    this.rest = this.rest.slice(0, -1);
    this.show();
  },

  choose(isChoosing) {
    this.isChoosing = isChoosing;
    this.show();
  },
};

onTap("start", () => {
  const { players, skill } = byId("choices");
  play.isChoosing = byId("rules").open = false;
  const table = { players: Number(players.value), skill: Number(skill.value), everyday: byId("everyday").checked };
  play.change({ ...table, losers: [], ...NEW_ROUND });
});
onTap("resume", () => play.choose(false));
onTap("leave", () => play.choose(true));
onTap("again", () => {
  play.choose(true);
  byId("resume").hidden = true;
});
onTap("challenge", () => play.change({ challenged: true }));
onTap("hint", () => {
  const { letters, players, skill } = play.game;
  play.show(line(adviceOn(letters, players, GHOST.skills[skill])));
});
onTap("give-up", () => play.change({ named: "" }));
onTap("name", () => {
  const word = play.game.letters + play.rest;
  if (WORDS.has(word)) play.change({ named: word });
  else play.show(line(label("ghost_not_listed", { word: shown(word) }), "bad"));
});
onTap("next", () => play.change({ losers: [...play.game.losers, loserOf(play.game)], ...NEW_ROUND }));
