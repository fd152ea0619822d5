// What every page's script needs. Text only ever reaches the page as text, never as HTML.
/* global LABELS */
/* exported byId, all, label, make, cased */
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];

// Letters are kept as capitals, and shown as the grid shows them. İ would get two dots.
function cased(letters) {
  return document.documentElement.matches(".lower") ? letters.replaceAll("İ", "i").toLowerCase() : letters;
}

const LETTER_BLANKS = ["word", "start", "letter", "letters", "other", "others"];

function label(name, values = {}) {
  return LABELS[name].replace(/\{(\w+)\}/g, (blank, key) => {
    if (!Object.hasOwn(values, key)) return blank;
    return LETTER_BLANKS.includes(key) ? cased(values[key]) : values[key];
  });
}

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}
