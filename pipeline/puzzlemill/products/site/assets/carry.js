// A player's progress as a code, and adding such a code to what this browser has. Nothing is ever taken away.
/* global saved, streak */
/* exported carry */
"use strict";

const carry = (() => {
  const START = "puzzles1:";
  const MARKS = ["started", "revealed", "solved"]; // a later one outranks an earlier
  const DATE = /^\d{4}-\d\d-\d\d$/;
  const isFeed = "stamp" in document.body.dataset;
  // Either may change, so a code is this site's if one of them matches.
  const site = [document.querySelector("h1 a").textContent, new URL(".", location.href).href];
  const isObject = (value) => value?.constructor === Object;

  // What is saved under names such as mark:ID, by ID.
  function savedAs(kind) {
    const names = saved.names().filter((name) => name.startsWith(`${kind}:`));
    return Object.fromEntries(names.map((name) => [name.slice(kind.length + 1), saved.get(name)]));
  }

  const through = (data, stream) => new Response(new Blob([data]).stream().pipeThrough(stream));

  async function code(withGames) {
    const progress = {
      site: [site[0], location.protocol === "file:" ? null : site[1]],
      days: isFeed ? streak.days() : {},
      marks: savedAs("mark"),
      games: withGames ? savedAs("game") : {},
    };
    const bytes = await through(JSON.stringify(progress), new CompressionStream("gzip")).arrayBuffer();
    return START + btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  }

  // Null unless the code is whole: gzip has a checksum.
  async function read(text) {
    try {
      const packed = text.replace(/\s/g, "").split(START)[1];
      const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
      const progress = await through(bytes, new DecompressionStream("gzip")).json();
      return Array.isArray(progress.site) && [progress.days, progress.marks, progress.games].every(isObject)
        ? progress
        : null;
    } catch {
      return null;
    }
  }

  // Returns the name of the label that says how it went.
  async function add(text) {
    const progress = await read(text);
    if (!progress) return "site_bad_code";
    if (!site.some((part, at) => part === progress.site[at])) return "site_other_site";
    const days = Object.entries(progress.days).filter(([date, note]) => DATE.test(date) && [1, 2, 3].includes(note));
    if (isFeed) streak.add(Object.fromEntries(days));
    for (const [id, mark] of Object.entries(progress.marks)) {
      if (MARKS.indexOf(mark) > MARKS.indexOf(saved.get(`mark:${id}`))) saved.set(`mark:${id}`, mark);
    }
    for (const [id, game] of Object.entries(progress.games)) {
      if (isObject(game) && saved.get(`game:${id}`) === null) saved.set(`game:${id}`, game);
    }
    return saved.unsaved.size ? "site_not_added" : "site_added";
  }

  const puzzleMarks = () => Object.entries(savedAs("mark")).flatMap(([id, mark]) => (DATE.test(id) ? [] : [mark]));

  return { code, add, puzzleMarks, isFeed };
})();
