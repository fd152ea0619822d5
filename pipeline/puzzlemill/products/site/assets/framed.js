// Warns a player whose progress may be lost, and leads out of a frame with the game so far.
/* global byId, board, saved, PROGRESS, progress, outcome, start, save */
"use strict";

const CARRIED = `#${PROGRESS}=`;

// Some browsers deny such a frame its storage. Safari grants it and then forgets, which no script can detect.
function isInForeignFrame() {
  try {
    return top.location.origin !== location.origin;
  } catch {
    return true;
  }
}

function warnOfLoss() {
  if (!byId("not-kept").hidden) return;
  byId("not-kept").hidden = false;
  byId("own-tab").hidden = window === top;
  board.fit();
}

// A tab does not share a frame's storage, so the game comes in the address. It never replaces one that was begun here.
function takeCarriedGame() {
  const text = location.hash.slice(CARRIED.length);
  history.replaceState(null, "", location.pathname + location.search);
  const { started, revealed } = outcome();
  if (started || revealed || progress().earlier) return;
  let state;
  try {
    state = JSON.parse(decodeURIComponent(text));
  } catch {
    return; // an address that was cut short
  }
  start(state ?? {});
  save();
}

for (const name of ["click", "auxclick", "contextmenu"]) {
  byId("own-tab").addEventListener(name, () => {
    byId("own-tab").href = byId("game").dataset.page + CARRIED + encodeURIComponent(JSON.stringify(progress()));
  });
}
if (location.hash.startsWith(CARRIED)) takeCarriedGame();
addEventListener("unsaved", warnOfLoss);
if (isInForeignFrame() || !saved.isAllowed()) warnOfLoss();
