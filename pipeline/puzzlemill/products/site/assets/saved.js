// Progress, kept in the browser. Where storage is blocked or full, it lasts until the page is closed.
/* global all, label */
/* exported saved, showMarks */
"use strict";

const saved = {
  // Sites in different folders of one host keep apart.
  prefix: `puzzlemill:${location.pathname.replace(/[^/]*$/, "")}:`,
  unsaved: new Map(),

  isAllowed() {
    try {
      return localStorage.length >= 0;
    } catch {
      return false;
    }
  },

  get(name) {
    if (this.unsaved.has(name)) return this.unsaved.get(name);
    try {
      return JSON.parse(localStorage.getItem(this.prefix + name));
    } catch {
      return null;
    }
  },

  names() {
    try {
      const own = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
      return [...own.map((key) => key.slice(this.prefix.length)), ...this.unsaved.keys()];
    } catch {
      return [...this.unsaved.keys()];
    }
  },

  set(name, value) {
    try {
      localStorage.setItem(this.prefix + name, JSON.stringify(value));
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, value);
      dispatchEvent(new Event("unsaved"));
    }
  },
};

// Shows, on each link to a puzzle or a date, how far its player got.
function showMarks() {
  for (const link of all("[data-mark]")) {
    const mark = saved.get(`mark:${link.dataset.mark}`);
    link.dataset.name ??= link.getAttribute("aria-label") ?? link.textContent;
    const known = ["started", "revealed", "solved"].includes(mark);
    link.className = known ? mark : "";
    link.setAttribute("aria-label", known ? `${link.dataset.name}, ${label(`site_${mark}`)}` : link.dataset.name);
  }
}
