// A feed's days, from days.js, and which of them the clock has opened. Dates are text: YYYY-MM-DD.
/* global FEED */
/* exported clock */
"use strict";

const clock = (() => {
  const MINUTE = 60_000;
  const DAY = 24 * 60 * MINUTE;
  let facts, days, late, format;

  function unpacked(months) {
    const numbers = Array.from({ length: 31 }, (_, bit) => bit + 1);
    return Object.entries(months).flatMap(([month, bits]) =>
      numbers.filter((day) => (bits >> (day - 1)) & 1).map((day) => `${month}-${String(day).padStart(2, "0")}`),
    );
  }

  // Call it whenever days.js has been loaded.
  function read() {
    facts = window.FEED ? FEED : { days: {}, late: {}, zone: "UTC" };
    days = unpacked(facts.days);
    late = new Set(unpacked(facts.late));
    const parts = { year: "numeric", month: "2-digit", day: "2-digit" };
    try {
      format = new Intl.DateTimeFormat("en", { ...parts, timeZone: facts.zone });
    } catch {
      format = new Intl.DateTimeFormat("en", parts); // a zone newer than the browser: most players live in it
    }
  }

  function dateAt(time) {
    const { year, month, day } = Object.fromEntries(format.formatToParts(time).map((part) => [part.type, part.value]));
    return `${year}-${month}-${day}`;
  }

  // Found by halving, as a day on which the clocks change may have no midnight.
  function startOf(date) {
    let [early, begun] = [-DAY, DAY].map((shift) => (Date.parse(date) + shift) / MINUTE);
    while (begun - early > 1) {
      const middle = Math.floor((early + begun) / 2);
      if (dateAt(middle * MINUTE) < date) early = middle;
      else begun = middle;
    }
    return begun * MINUTE;
  }

  const after = (date, count) => new Date(Date.parse(date) + count * DAY).toISOString().slice(0, 10);
  const today = () => dateAt(Date.now());
  const isOpen = (date) => !facts.isAhead || date <= today();

  function open() {
    const now = today();
    return facts.isAhead ? days.filter((date) => date <= now) : days;
  }

  // The day that should follow the site's last.
  const expected = () => (facts.gap ? after(days.at(-1), facts.gap) : null);

  // The dates, up to a year of them, that have begun since the site should have had a new day.
  function overdue() {
    const count = expected() ? (Date.parse(today()) - Date.parse(expected())) / DAY + 1 : 0;
    return Array.from({ length: Math.min(count, 366) }, (_, at) => after(expected(), at));
  }

  // Milliseconds to the next puzzle, or null if none can be promised.
  function wait() {
    const next = facts.isAhead ? days[open().length] : expected();
    return next && next > today() ? startOf(next) - Date.now() : null;
  }

  read();
  return {
    read,
    today,
    isOpen,
    open,
    wait,
    overdue,
    newest: () => open().at(-1),
    last: () => days.at(-1),
    stamp: () => facts.stamp,
    isLate: (date) => late.has(date),
  };
})();
