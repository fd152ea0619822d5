// Keeps a feed's page in step with the clock and with the host, however long it was cached or left open.
/* global LOCALE, all, byId, clock, label, saved, streak */
/* exported feed */
"use strict";

const feed = (() => {
  const ASK_EVERY = 5 * 60_000;
  const page = document.body.dataset;
  const isWaiting = "waiting" in page;
  // index.html stands for the newest day, and so does the address that it leads to, which may be bookmarked.
  const isEntrance = location.hash === "#today" || /\/(index(\.html)?)?$/.test(location.pathname);
  let [shownOn, askedAt] = [null, 0];
  let wasNewest = page.date === clock.newest(); // a game that runs past midnight is still on time

  // Where the player should be instead, if anywhere.
  function elsewhere() {
    const newest = clock.newest();
    if (page.date && !clock.isOpen(page.date)) return "index.html";
    if (page.year && !newest && clock.last()) return "index.html";
    if (page.year > newest?.slice(0, 4) && !clock.isOpen(clock.last())) return `archive-${newest.slice(0, 4)}.html`;
    if (isWaiting ? newest : isEntrance && page.date < newest) return `${newest}.html#today`;
    return null;
  }

  function timeInWords(wait) {
    const seconds = Math.ceil(wait / 1000);
    const days = Math.floor(seconds / 86_400);
    const time = new Date(seconds * 1000).toISOString().slice(11, 19);
    return days ? `${days.toLocaleString(LOCALE, { style: "unit", unit: "day" })} ${time}` : time;
  }

  function countDown() {
    const wait = clock.wait();
    let text = isWaiting ? "" : label("site_on_its_way");
    if (wait !== null) text = label("site_countdown", { time: timeInWords(wait) });
    if (page.date < clock.newest() && !saved.get(`mark:${clock.newest()}`)) text = label("site_new_day");
    for (const line of all(".countdown")) if (line.textContent !== text) line.textContent = text;
  }

  function show() {
    const newest = clock.newest();
    shownOn = clock.today();
    for (const element of all("[data-opens]")) if (clock.isOpen(element.dataset.opens)) delete element.dataset.opens;
    byId("new-day").hidden = !(page.date < newest) || saved.get(`mark:${newest}`) !== null;
    byId("new-day").href = `${newest}.html#today`;
    byId("overdue").hidden = !clock.overdue().length || page.date !== newest;
    byId("streak").lastElementChild.textContent = streak.lengths().current;
    if (isWaiting) byId("waiting").hidden = Boolean(newest);
    countDown();
  }

  // A game in hand is never taken away: its page only offers the new day.
  function follow(mayLeave) {
    const address = mayLeave && elsewhere();
    if (address) location.replace(address);
    else show();
    return Boolean(address);
  }

  // A page from disk cannot fetch, but it can load a script.
  function ask(isFirst = false) {
    askedAt = Date.now();
    const lastBefore = clock.last();
    const script = Object.assign(document.createElement("script"), { src: `days.js?${askedAt}` });
    script.onerror = () => script.remove();
    script.onload = () => {
      script.remove();
      clock.read();
      if (isFirst) wasNewest = page.date === clock.newest();
      streak.add(Object.fromEntries(clock.overdue().map((date) => [date, streak.WAITED])));
      if (follow(isFirst || !page.date)) return;
      dispatchEvent(new Event("newdays"));
      const isStale = page.stamp !== clock.stamp() || page.last < clock.last();
      const isReloaded = performance.getEntriesByType("navigation")[0]?.type === "reload"; // so that it cannot loop
      if (isStale && (isFirst ? !isReloaded : page.year && lastBefore !== clock.last())) location.reload();
    };
    document.head.append(script);
  }

  function tick() {
    if (document.hidden) return;
    const isNewDay = shownOn !== clock.today();
    if (isNewDay) follow(!page.date);
    else countDown();
    if (isNewDay || Date.now() - askedAt > ASK_EVERY) ask();
  }

  if (!follow(true)) {
    ask(true);
    setInterval(tick, 1000);
    document.addEventListener("visibilitychange", () => document.hidden || ask());
    addEventListener("storage", show);
    addEventListener("pageshow", show);
  }

  return {
    show,
    finished() {
      streak.add({ [page.date]: wasNewest ? streak.ON_TIME : streak.CAUGHT_UP });
      show();
    },
  };
})();
