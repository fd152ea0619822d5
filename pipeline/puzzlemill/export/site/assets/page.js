// What every page's script needs. Text only ever reaches the page as text, never as HTML.
/* global LABELS */
/* exported byId, all, label, make */
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];

function label(name, values = {}) {
  return LABELS[name].replace(/\{(\w+)\}/g, (blank, key) => (Object.hasOwn(values, key) ? values[key] : blank));
}

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}
