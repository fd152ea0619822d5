// The streak, the result to copy, and the confetti.
/* global byId, feed, streak, label, make, saved */
/* exported extendStreak, showResult, confetti */
"use strict";

const IS_FEED = Boolean(byId("game").dataset.date);
if (!IS_FEED) saved.set("last", byId("game").dataset.id); // the front page continues from it

function extendStreak() {
  if (IS_FEED) feed.finished();
}

// A path on the player's own disk is of no use to a friend.
function linkToShare() {
  return location.protocol.startsWith("http") ? new URL(byId("game").dataset.page, location.href).href : "";
}

function showResult(result) {
  const { name, section } = byId("game").dataset;
  const figures = [...result.figures, ["hints", result.hints]];
  if (IS_FEED) figures.push(["site_streak", streak.lengths().current]);
  let title = result.title || label(result.goals ? "site_won" : "site_so_far");
  if (result.revealed) title = (result.goals ? `${title} · ` : "") + label("site_revealed");
  byId("result-title").textContent = title;
  byId("result").classList.toggle("won", result.counts && !result.revealed);
  byId("figures").replaceChildren(
    ...figures.map(([key, count]) => make("div", "", make("dt", "", label(key, { count })), make("dd", "", count))),
  );
  const told = figures.filter(([, value]) => value).map(([key, value]) => `${label(key)} ${value}`);
  const lines = [name, [section, title].filter(Boolean).join(" · "), result.picture, told.join(" · ")];
  byId("share").textContent = [...lines, linkToShare()].filter(Boolean).join("\n");
  byId("copied").textContent = "";
  byId("play-on").hidden = result.solved || result.revealed;
  if (!byId("result").open) byId("result").showModal();
  byId(byId("play-on").hidden ? "copy" : "play-on").focus();
}

byId("copy").addEventListener("click", async () => {
  let copied = true;
  try {
    await navigator.clipboard.writeText(byId("share").textContent);
  } catch {
    // A frame, or a host without HTTPS, has only the older way.
    getSelection().selectAllChildren(byId("share"));
    copied = document.execCommand("copy");
  }
  byId("copied").textContent = label(copied ? "site_copied" : "site_copy_by_hand");
});

function confetti(count, parent) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const shower = make("div", "confetti");
  for (let at = 0; at < count; at++) {
    const piece = shower.appendChild(make("i", ""));
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.background = at % 3 ? `var(--trail-${at % 7})` : "var(--gold)";
    piece.style.animationDelay = `${Math.random() * 0.6}s`;
    piece.style.setProperty("--drift", Math.random() * 2 - 1);
  }
  parent.append(shower);
  setTimeout(() => shower.remove(), 3000);
}
