// A game of finding words: for points, from a list, in straight lines, or to use up the tiles.
// The page's `startGrid` takes the player's moves. It can `clear` one, `draw` the tiles, and say `whyNot` a word.
/* global byId, label, board, say, PUZZLE, placeOf, spelt, pathOf, asOnTiles */
/* global startGrid, showLists, showScore, reserveRoom, counted, startEarning */
/* exported startGame */
"use strict";

const TARGETS = ["good", "great", "expert"];

function startGame(changed) {
  const [answers, bonus] = [new Set(PUZZLE.words), new Set(PUZZLE.bonus)];
  let found, hints, revealed; // hints has how many were given for each word

  const left = () => PUZZLE.words.filter((word) => !found.has(word));
  const isOver = () => revealed || !left().length;
  const pointsFor = (word) => PUZZLE.scoring.points[Math.min(word.length, PUZZLE.scoring.points.length - 1)];
  const score = () => [...found].reduce((sum, word) => sum + pointsFor(word), 0);
  const targetsMet = () => (PUZZLE.scoring ? PUZZLE.scoring.targets.filter((one) => score() >= one).length : 0);
  const hasAll = (words) => words.length > 0 && words.every((word) => found.has(word));
  const hintedWord = () => (isOver() ? undefined : left().find((word) => hints.has(word)));
  const earning = PUZZLE.others.length ? startEarning(() => found) : null;

  function draw() {
    grid.draw(revealed);
    earning?.draw();
    const hinted = hintedWord();
    board.mark("hinted", hinted ? pathOf(hinted).slice(0, hintedTiles(hinted)) : []);
    showLists(found, revealed);
    if (PUZZLE.scoring) showScore(score());
  }

  function praise(word) {
    if (PUZZLE.straight) {
      return `${label("site_found_plain", { word })} · ${counted(found.size, answers.size)}`;
    }
    const values = { word, points: PUZZLE.scoring && pointsFor(word) };
    if (!PUZZLE.scoring) return label(bonus.has(word) ? "site_found_plain_bonus" : "site_found_plain", values);
    if (word === PUZZLE.star) return label("site_found_star", values);
    return label(bonus.has(word) ? "site_found_bonus" : "site_found", values);
  }

  // Few players find every word of a hunt, so what its page asks for is a finish too, after which play can go on.
  function goalsMet() {
    const goals = [!left().length];
    if (PUZZLE.scoring) goals.push(targetsMet() === TARGETS.length, hasAll(PUZZLE.hidden));
    else if (PUZZLE.star) goals.push(hasAll(PUZZLE.hidden.length ? PUZZLE.hidden : [PUZZLE.star]));
    return goals.filter(Boolean).length;
  }

  function isReversed(word, path) {
    const tiles = spelt(path) === word ? path.map((cell) => PUZZLE.tiles[cell]) : [...word];
    return left().includes(tiles.reverse().join(""));
  }

  function turnDown(word, path, reason) {
    if (found.has(word)) {
      say(label("site_already", { word }), "tip");
    } else if (isReversed(word, path)) {
      say(label("site_reversed"), "tip");
    } else if (earning?.take(word)) {
      draw();
      changed();
      return;
    } else {
      say(reason, "bad");
    }
    board.animate("shake", path);
  }

  // A word may be typed as the page shows it, with an article that its tiles lack.
  function meant(entered) {
    if (answers.has(entered) || bonus.has(entered)) return entered;
    return Object.keys(PUZZLE.typed).find((word) => asOnTiles(PUZZLE.typed[word]) === entered) ?? entered;
  }

  function submit(entered, path) {
    const word = meant(entered);
    const reason = grid.whyNot(word, path);
    if (reason || found.has(word)) {
      turnDown(word, path, reason);
      return;
    }
    const [before, goalsBefore] = [targetsMet(), goalsMet()];
    found.add(word);
    const news = [];
    if (targetsMet() > before) news.push(label("site_reached", { target: label(TARGETS[targetsMet() - 1]) }));
    if (PUZZLE.hidden.includes(word) && hasAll(PUZZLE.hidden)) news.push(label("site_found_asked"));
    const isSpecial = news.length > 0 || word === (PUZZLE.cover ? PUZZLE.featured : PUZZLE.star);
    say([praise(word), ...news].join(" · "), isSpecial ? "gold" : "good");
    draw();
    board.animate("pop", path);
    changed({ cheer: isSpecial, isGoal: goalsMet() > goalsBefore });
  }

  // The first hint gives a word's first tile, the second half of it, and the third all of it.
  function hintedTiles(word) {
    const { length } = pathOf(word);
    return [1, Math.ceil(length / 2), length][hints.get(word) - 1];
  }

  function sayHint(word) {
    const path = pathOf(word);
    const values = { word, length: word.length, start: spelt(path.slice(0, hintedTiles(word))), ...placeOf(path[0]) };
    say(label(["site_hint_start", "site_hint_letters", "site_hint_word"][hints.get(word) - 1], values), "tip");
  }

  function redraw() {
    draw();
    if (hintedWord()) sayHint(hintedWord());
  }

  // The words that the page asks for come first, then the star word, then the longest.
  function hint() {
    const rank = (word) => PUZZLE.hidden.includes(word) * 200 + (word === PUZZLE.star) * 100 + word.length;
    const word = hintedWord() ?? left().sort((one, other) => rank(other) - rank(one))[0];
    grid.clear();
    if (earning && !hints.has(word) && !earning.spend()) return;
    hints.set(word, Math.min(3, (hints.get(word) ?? 0) + 1));
    sayHint(word);
    draw();
    changed();
  }

  function dotFor(word) {
    if (hints.has(word)) return "💡";
    return PUZZLE.cover && word === PUZZLE.featured ? "⭐" : "🟢";
  }

  function listResult(had) {
    const picture = had.map(dotFor).join("") + "⚪".repeat(left().length);
    return { figures: [["words", `${had.length}/${PUZZLE.words.length}`]], picture };
  }

  function huntResult(had) {
    const tenths = Math.floor((had.length / PUZZLE.words.length) * 10);
    const star = found.has(PUZZLE.star) ? "⭐" : "";
    if (!PUZZLE.scoring) return { figures: [["words", had.length]], picture: star };
    let title = targetsMet() ? label("site_reached", { target: label(TARGETS[targetsMet() - 1]) }) : "";
    let picture = `${"🟩".repeat(tenths)}${"⬜".repeat(10 - tenths)} ${star}`.trim();
    if (hasAll(PUZZLE.hidden) && targetsMet() < TARGETS.length) {
      title = label("site_won");
      picture = PUZZLE.hidden.map(dotFor).join("");
    }
    return {
      figures: [["points", score()], ["words", `${had.length}/${PUZZLE.words.length}`]],
      title: left().length ? title : label("site_won_all"),
      picture,
    };
  }

  function result() {
    const had = [...found].filter((word) => answers.has(word));
    const own = PUZZLE.cover || PUZZLE.listOnly ? listResult(had) : huntResult(had);
    if (found.size > had.length) own.figures.push(["bonus", found.size - had.length]);
    return {
      ...own,
      solved: !left().length,
      goals: goalsMet(),
      counts: goalsMet() + targetsMet() > 0,
      started: found.size + hints.size > 0,
      revealed,
      hints: [...hints.values()].reduce((sum, count) => sum + count, 0),
    };
  }

  const grid = startGrid({ found: () => [...found], left, isOver, submit });
  byId("hint").addEventListener("click", hint);
  byId("game").addEventListener("click", (event) => {
    const word = event.target.closest("[data-show]")?.dataset.show;
    if (!word) return;
    grid.clear();
    board.mark("shown", pathOf(word));
    board.drawLine(pathOf(word));
    board.element.scrollIntoView({ block: "nearest" });
  });

  return {
    result,
    redraw,
    save: () => ({ found: [...found], hints: Object.fromEntries(hints), revealed, ...earning?.save() }),
    load(state) {
      const words = Array.isArray(state.found) ? state.found : [];
      found = new Set(words.filter((word) => answers.has(word) || bonus.has(word)));
      const given = Object.entries(state.hints ?? {});
      hints = new Map(given.filter(([word, count]) => answers.has(word) && [1, 2, 3].includes(count)));
      revealed = state.revealed === true;
      earning?.load(state);
      grid.clear();
      reserveRoom();
      redraw();
    },
  };
}
