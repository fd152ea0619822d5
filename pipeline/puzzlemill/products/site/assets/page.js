// What every page's script needs. Text only ever reaches the page as text, never as HTML.
/* global LABELS, LOCALE, written */
/* exported byId, all, label, make, cased */
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];

// Letters are kept as capitals, and shown as the grid shows them. İ would get two dots.
function cased(letters) {
  return document.documentElement.matches(".lower") ? letters.replaceAll("İ", "i").toLowerCase() : letters;
}

const LETTER_BLANKS = ["start", "letter", "letters", "other", "others"];
const PLURALS = new Intl.PluralRules(LOCALE);

// A label may have a text for each number, as in 1 point and 2 points. A `word` is given as its tiles spell it.
function label(name, values = {}) {
  const forms = LABELS[name];
  const form = PLURALS.select(values.count ?? values.length ?? values.points);
  return (forms[form] ?? forms.other ?? forms).replace(/\{(\w+)\}/g, (blank, key) => {
    if (!Object.hasOwn(values, key)) return blank;
    if (key === "word") return written(values.word);
    return LETTER_BLANKS.includes(key) ? cased(values[key]) : values[key];
  });
}

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}
