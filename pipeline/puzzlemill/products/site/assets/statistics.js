// The page of statistics, and its buttons for carrying them to another device.
/* global byId, carry, feed, label, make, streak */
"use strict";

function showTotals() {
  const marks = carry.puzzleMarks();
  const totals = { site_played: marks.length, site_solved_count: marks.filter((mark) => mark === "solved").length };
  if (carry.isFeed) {
    const { current, best } = streak.lengths();
    Object.assign(totals, { site_streak: current, site_best_streak: best });
    feed.show();
  }
  const figure = ([name, count]) => make("div", "", make("dt", "", label(name, { count })), make("dd", "", count));
  byId("totals").replaceChildren(...Object.entries(totals).map(figure));
}

function tell(name) {
  byId("carried").textContent = label(name);
  byId("carried").scrollIntoView({ block: "nearest" });
}

async function addProgress(text) {
  tell(await carry.add(text));
  showTotals();
}

byId("copy-code").addEventListener("click", async () => {
  byId("code").value = await carry.code(false);
  byId("code").select();
  try {
    await navigator.clipboard.writeText(byId("code").value);
    tell("site_copied");
  } catch {
    tell(document.execCommand("copy") ? "site_copied" : "site_copy_by_hand");
  }
});
byId("save-file").addEventListener("click", async () => {
  const href = URL.createObjectURL(new Blob([await carry.code(true)], { type: "text/plain" }));
  Object.assign(make("a", ""), { href, download: `${document.title.replace(" · ", " - ")}.txt` }).click();
});
byId("add-code").addEventListener("click", () => addProgress(byId("code").value));
byId("open-file").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", async ({ target }) => {
  if (target.files.length) await addProgress(await target.files[0].text());
  target.value = ""; // so that the same file can be chosen again
});
for (const event of ["pageshow", "storage", "newdays"]) addEventListener(event, showTotals);
