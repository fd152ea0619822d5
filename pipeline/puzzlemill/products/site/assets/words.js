// A game of finding words: for points, from a list, in straight lines, or to use up the tiles.
// The page's `startGrid` takes the player's moves. It can `clear` one, `draw` the tiles, and say `whyNot` a word.
/* global byId, label, board, say, PUZZLE, placeOf, spelt, pathOf, written, asTyped */
/* global startGrid, showLists, showScore, reserveRoom, counted */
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

  function draw() {
    grid.draw(revealed);
    const hinted = isOver() ? undefined : left().find((word) => hints.has(word));
    board.mark("hinted", hinted ? pathOf(hinted).slice(0, hintedTiles(hinted)) : []);
    showLists(found, revealed);
    if (PUZZLE.scoring) showScore(score());
  }

  function praise(word) {
    if (PUZZLE.straight) {
      return `${label("site_found_plain", { word: asTyped(word) })} · ${counted(found.size, answers.size)}`;
    }
    const values = { word: written(word), points: PUZZLE.scoring && pointsFor(word) };
    if (!PUZZLE.scoring) return label(bonus.has(word) ? "site_found_plain_bonus" : "site_found_plain", values);
    if (word === PUZZLE.star) return label("site_found_star", values);
    return label(bonus.has(word) ? "site_found_bonus" : "site_found", values);
  }

  // Few players find every word of a hunt, so what its page asks for is a finish too, after which play can go on.
  function goalsMet() {
    const goals = [!left().length];
    if (PUZZLE.scoring) goals.push(targetsMet() === TARGETS.length, hasAll(PUZZLE.asked));
    else if (PUZZLE.star) goals.push(hasAll([PUZZLE.star, ...PUZZLE.hidden]));
    return goals.filter(Boolean).length;
  }

  function submit(word, path) {
    const reason = found.has(word) ? label("site_already", { word: asTyped(word) }) : grid.whyNot(word, path);
    if (reason) {
      say(reason, found.has(word) ? "tip" : "bad");
      board.animate("shake", path);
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

  function hint() {
    const rank = (word) => hints.has(word) * 1000 + (word === PUZZLE.star) * 200 + PUZZLE.hidden.includes(word) * 100;
    const [word] = left().sort((one, other) => rank(other) + other.length - rank(one) - one.length);
    hints.set(word, Math.min(3, (hints.get(word) ?? 0) + 1));
    const path = pathOf(word);
    const start = spelt(path.slice(0, hintedTiles(word)));
    const values = { word: written(word), length: word.length, start, ...placeOf(path[0]) };
    grid.clear();
    say(label(["site_hint_start", "site_hint_letters", "site_hint_word"][hints.get(word) - 1], values), "tip");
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
    if (hasAll(PUZZLE.asked) && targetsMet() < TARGETS.length) {
      title = label("site_won");
      picture = PUZZLE.asked.map(dotFor).join("");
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
    redraw: draw,
    save: () => ({ found: [...found], hints: Object.fromEntries(hints), revealed }),
    load(state) {
      const words = Array.isArray(state.found) ? state.found : [];
      found = new Set(words.filter((word) => answers.has(word) || bonus.has(word)));
      const given = Object.entries(state.hints ?? {});
      hints = new Map(given.filter(([word, count]) => answers.has(word) && [1, 2, 3].includes(count)));
      revealed = state.revealed === true;
      grid.clear();
      reserveRoom();
      draw();
    },
  };
}
