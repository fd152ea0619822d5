// A feed's calendar, or a book's front page.
/* global all, byId, label, saved, showMarks */
"use strict";

// The puzzle that was open last, or the first after it that is not over.
function offerToContinue() {
  const links = all("[data-mark]");
  const markOf = (link) => saved.get(`mark:${link.dataset.mark}`);
  const last = links.find((link) => link.dataset.mark === saved.get("last")) ?? links.findLast(markOf);
  if (!last) return;
  const at = links.indexOf(last);
  const next = [...links.slice(at), ...links].find((link) => [null, "started"].includes(markOf(link)));
  byId("continue").hidden = !next;
  if (!next) return;
  byId("continue").href = next.getAttribute("href");
  byId("continue").textContent = label("site_continue", { number: links.indexOf(next) + 1 });
}

// This comes after the Back button too, when the page is not loaded again.
addEventListener("pageshow", () => {
  showMarks();
  if (byId("continue")) offerToContinue();
});
