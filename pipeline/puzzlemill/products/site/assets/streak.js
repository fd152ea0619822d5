// The streak, worked out from what the player did about each of a feed's days.
/* global clock, saved */
/* exported streak */
"use strict";

const streak = {
  // Of two notes on one day, the higher stands. Each keeps a streak going, and only ON_TIME adds to it.
  WAITED: 1, // came once it had begun, and the site did not have it
  CAUGHT_UP: 2,
  ON_TIME: 3,

  days() {
    const days = { ...saved.get("days") };
    // An earlier release kept only a streak's last day and its length.
    const { last, length } = saved.get("streak") ?? {};
    if (Number.isInteger(length) && length > 0) {
      for (const date of clock.open().filter((day) => day <= last).slice(-length)) days[date] = this.ON_TIME;
    }
    return days;
  },

  add(notes) {
    const days = this.days();
    const news = Object.entries(notes).filter(([date, note]) => !(days[date] >= note));
    if (news.length) saved.set("days", { ...days, ...Object.fromEntries(news) });
  },

  lengths() {
    const [days, open] = [this.days(), clock.open()];
    let [current, best] = [0, 0];
    for (const date of open) {
      if (days[date] === this.ON_TIME) current += 1;
      else if (!days[date] && !clock.isLate(date) && date !== open.at(-1)) current = 0;
      best = Math.max(best, current);
    }
    return { current, best };
  },
};
