// Dialogs, passing notices, and problems in words.

import { button, capitalised, make, newId } from "./dom.js";
import { keyCalled } from "./schema.js";

/** Open a modal dialog. `closed` gives the value that `close` was called with, or null after Escape. */
export function dialog(title, className = "") {
  const heading = make("h2", { id: newId() }, title);
  const body = make("div", { class: "dialog-body" });
  const foot = make("div", { class: "row end" });
  const element = make("dialog", { "aria-labelledby": heading.id, class: className }, heading, body, foot);
  let answer = null;
  const closed = new Promise((resolve) => element.addEventListener("close", () => resolve(answer)));
  closed.then(() => element.remove());
  document.body.append(element);
  const close = (value = null) => {
    answer = value;
    element.close();
  };
  return { element, body, foot, closed, close, open: () => element.showModal() };
}

/** Ask a question. `answers` are [label, value] pairs, the safest first and the one that goes ahead last. */
export function ask(title, content, answers) {
  const box = dialog(title);
  box.body.append(...[content].flat().map((part) => (part instanceof Node ? part : make("p", {}, part))));
  for (const [at, [label, value]] of answers.entries()) {
    const attributes = { class: at === answers.length - 1 ? "primary" : null };
    box.foot.append(button(label, () => box.close(value), attributes));
  }
  box.open();
  return box.closed;
}

export function toast(text) {
  const element = make("p", {}, text);
  document.getElementById("toasts").replaceChildren(element);
  setTimeout(() => element.remove(), 7000);
}

/** A problem's sentence, in which each key that it names is called what the form calls it. */
export function sentence(problem) {
  const text = problem.text.replace(/`([a-z_.]+)(?:: ?([^`]*))?`|\b[a-z]+(?:\.[a-z_]+)+\b/g, (written, name, value) => {
    const key = keyCalled(name ?? written);
    const choice = key?.["x-choices"]?.find((one) => String(one.value) === value)?.title ?? value;
    return key ? `“${key.title}${choice ? `: ${choice}` : ""}”` : written;
  });
  const parts = capitalised(text).split("`");
  return parts.map((part, at) => (at % 2 && parts.length % 2 ? make("code", {}, part) : part));
}

export function note(problem, kind, ...more) {
  const label = kind === "problem" ? "Problem: " : "Note: ";
  return make("p", { class: `note ${kind}` }, make("span", { class: "unseen" }, label), sentence(problem), more);
}

export const refuse = (title, problems) =>
  ask(
    title,
    problems.map((one) => note(one, "problem")),
    [["OK", null]],
  );
