// Shows the mode that the address names, and hands it the keys. Each has `show` and `type`, and may `erase` or `leave`.
/* global GHOST, all, byId, cased, make, saved, play, referee, drill, onTap */
"use strict";

const MODES = new Map(Object.entries({ "#play": play, "#referee": referee, "#drill": drill }));
let mode = null;

function showMode() {
  const name = MODES.has(location.hash) ? location.hash : "#play";
  mode?.leave?.();
  mode = MODES.get(name);
  for (const tab of all("#ghost .tabs a")) {
    if (tab.hash === name) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
  byId("rules").open = false;
  mode.show();
}

function letterKey(letter) {
  const key = make("button", "", cased(letter));
  key.type = "button";
  key.dataset.letter = letter;
  key.addEventListener("click", () => mode.type(letter));
  return key;
}

function onKey(event) {
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isShortcut || event.target.matches("select")) return;
  const typed = GHOST.spellings[event.key] ?? event.key.toUpperCase();
  const isLetter = event.key.length === 1 && [...typed].every((letter) => GHOST.alphabet.includes(letter));
  if (event.key === "Backspace") mode.erase?.();
  else if (event.repeat) return;
  else if (isLetter) mode.type(typed);
  else if (event.key === "Enter" && !event.target.matches("a, button, summary")) all(".main:not([hidden])")[0]?.click();
  else return;
  event.preventDefault();
}

byId("keys").prepend(...[...GHOST.alphabet].map(letterKey));
byId("keys").addEventListener("mousedown", (event) => event.preventDefault()); // or Enter would press that key again
onTap("erase", () => mode.erase());
addEventListener("keydown", onKey);
addEventListener("hashchange", showMode);
// Another tab may have played, and the computer waits while this one is out of sight.
addEventListener("storage", () => mode === play && play.show());
document.addEventListener("visibilitychange", () => mode === play && play.show());
addEventListener("unsaved", () => (byId("not-kept").hidden = false));
byId("not-kept").hidden = saved.isAllowed();
showMode();
