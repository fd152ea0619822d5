// What playing, the referee and the drill share: tiles, a few lines of text, letter keys, and their saved entries.
/* global all, byId, cased, label, make, saved, shown, WORDS */
/* exported view, line, onTap, savedEntry, LONGEST, written */
"use strict";

const SETTLING = 500; // milliseconds for which a new stage or question takes no tap, as it was meant for the last
const LONGEST = 64; // letters in any word

const written = cased; // how a label shows a word: as it is played, without accents
const line = (text, look = "") => make("p", look, text);

const isOff = (button) => button.getAttribute("aria-disabled") === "true";

function onTap(id, act) {
  byId(id).addEventListener("click", () => isOff(byId(id)) || act());
}

const view = {
  stage: null,
  timer: null,

  settle() {
    byId("ghost").classList.add("settling");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => byId("ghost").classList.remove("settling"), SETTLING);
  },

  setStage(stage) {
    if (stage === this.stage) return;
    const focused = document.activeElement;
    for (const part of all("[data-in]")) part.hidden = !part.dataset.in.split(" ").includes(stage);
    if (focused.closest("[hidden]")) byId("told").focus({ preventScroll: true });
    if (this.stage) this.settle();
    this.stage = byId("ghost").dataset.stage = stage;
  },

  // `off` selects the buttons that do nothing for now. They are not disabled, as that would lose the focus.
  show(stage, lines, { letters = "", isOwn = () => false, hasBlank = false, off = null } = {}) {
    this.setStage(stage);
    const text = shown(letters);
    const tiles = [...cased(text)].map((letter, index) => make("b", isOwn(index) ? "own" : "", letter));
    if (hasBlank) tiles.push(make("b", "blank"));
    const spoken = label("ghost_so_far", { letters: [...text].join(" ") });
    byId("letters").replaceChildren(...tiles);
    byId("letters").style.setProperty("--count", tiles.length || 1);
    byId("letters").setAttribute("aria-label", spoken);
    const hasStar = text.endsWith("*") && !text.endsWith("**") && !WORDS.has(letters);
    const note = hasStar ? [line(label("ghost_star", { letter: letters.at(-1) }))] : [];
    byId("told").replaceChildren(...lines, ...note, line(letters && spoken, "unseen"));
    for (const button of all("#ghost button")) {
      button.setAttribute("aria-disabled", Boolean(off && button.matches(off)));
    }
  },
};

// An entry in the browser's storage. A damaged one reads as null. So does one of a later format, which is left alone.
function savedEntry(name, version, isSound) {
  const isLater = () => saved.get(name)?.version > version;
  let instead = null;
  return {
    get() {
      if (isLater()) return instead;
      const value = saved.get(name);
      return value?.version === version && isSound(value) ? value : null;
    },
    set(value) {
      instead = { ...value, version };
      if (!isLater()) saved.set(name, instead);
    },
  };
}
