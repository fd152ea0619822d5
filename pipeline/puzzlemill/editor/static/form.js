// The settings, built from the config's schema. Each part is made once, and then updated in place.

import { controlFor } from "./controls.js";
import { button, capitalised, counted, fill, make, newId, some } from "./dom.js";
import { ask, note, toast } from "./messages.js";
import {
  applies,
  defaultAt,
  isPresent,
  isSame,
  keyAt,
  keysOf,
  known,
  spareKeys,
  startsWith,
  valueAt,
  valueOrDefault,
  withValue,
} from "./schema.js";

const SEARCHED = 40; // a group with more keys than this has a search box

/** One key of the open project. */
class Field {
  constructor(project, place) {
    Object.assign(this, { project, place, key: keyAt(place), id: newId() });
  }

  get values() {
    return this.project.state.values ?? {};
  }

  get value() {
    return valueAt(this.values, this.place);
  }

  get fallback() {
    return this.value === undefined ? valueOrDefault(this.values, this.place) : defaultAt(this.values, this.place);
  }

  /** Whether leaving it unwritten is a choice of its own. */
  get isAutomatic() {
    return this.key.default === null || Boolean(this.key["x-choices"]?.some((choice) => choice["x-kinds"]));
  }

  /** Whether it is text that changes no puzzle, and so can be saved at every pause in typing. */
  get isPrinted() {
    return this.key["x-input"] === "text" && this.key["x-kind"] === "text";
  }

  get choices() {
    return (this.key["x-choices"] ?? []).filter((choice) => applies(choice, this.values, this.place));
  }

  get problems() {
    return this.project.problems.filter((problem) => startsWith(problem.key, this.place));
  }

  /** A key is out of the way unless it applies, is written or is to blame. */
  get isShown() {
    return applies(this.key, this.values, this.place) || isPresent(this.value) || this.problems.length > 0;
  }

  /** Changes that have the same `step` are undone together. */
  set(value, step = "") {
    return this.save({ action: "set", value, step }, value);
  }

  /** Send a request that gives the key this value, or one like it. Gives whether it was saved. */
  async save(request, value) {
    const { project, place, values } = this;
    // What an earlier change of this key took out comes back, if it has a use again.
    const after = withValue(values, place, value);
    const waiting = project.takenOut.get(String(place)) ?? [];
    const restored = waiting.filter(([key]) => !isPresent(valueAt(after, key)) && applies(keyAt(key), after, key));
    const spare = [...spareKeys(values, place, value), ...restored.map(([key]) => key)];
    project.tell("focus", place);
    const state = await project.edit({ ...request, key: place, spare, restored });
    if (!state) return false;
    const removed = state.removed.filter((key) => isPresent(valueAt(values, key)));
    const stillOut = waiting.filter(([key]) => !isPresent(valueAt(state.values, key)));
    project.takenOut.set(String(place), [...stillOut, ...removed.map((key) => [key, valueAt(values, key)])]);
    if (removed.length) toast(`Took out what no longer applies: ${some(removed.map((key) => keyAt(key).title))}.`);
    return true;
  }
}

/** The problems and warnings about a place. For a group, those that none of its keys will show. */
export function notesAbout(project, place, isGroup) {
  const isOwn = ({ key }) =>
    startsWith(key, place) && (!isGroup || key.length === place.length || !keyAt(key.slice(0, place.length + 1)));
  const mend = ({ key }) =>
    isGroup && key.length > place.length
      ? [" ", button(`Take out “${key.at(-1)}”`, () => project.edit({ action: "set", key, value: null }))]
      : [];
  return [
    ...project.problems.filter(isOwn).map((problem) => note(problem, "problem", mend(problem))),
    ...project.warnings.filter(isOwn).map((warning) => note(warning, "warning")),
  ];
}

function single(field) {
  const control = controlFor(field);
  const label = make(control.isGroup ? "span" : "label", { id: newId(), class: "label" }, field.key.title);
  const [help, notes] = [
    make("p", { class: "help", id: newId() }, field.key.description),
    make("div", { id: newId() }),
  ];
  const head = control.isInline
    ? make("div", { class: "row nowrap" }, control.element, label)
    : [label, control.element];
  const element = make("div", { class: "field", "data-key": field.place.join(".") }, head, notes, help);
  help.hidden = Boolean(control.describesItself);
  const described = control.isGroup ? element : element.querySelector(`#${field.id}`);
  described.setAttribute("aria-describedby", `${notes.id} ${help.id}`);
  if (control.isGroup) {
    element.setAttribute("role", "group");
    element.setAttribute("aria-labelledby", label.id);
  } else label.setAttribute("for", field.id);
  function update() {
    element.hidden = !field.isShown;
    if (!control.isGroup) described.setAttribute("aria-invalid", String(field.problems.length > 0));
    fill(notes, notesAbout(field.project, field.place, false));
    control.update();
  }
  return { element, update };
}

/** A folded part, whose content is built when it is first opened. It opens by itself to show a problem. */
function folded(summary, build, hasProblem, className) {
  let [content, had] = [null, false];
  const element = make("details", { class: className }, make("summary", {}, summary));
  function update() {
    if (hasProblem() && !had) element.open = true;
    had = hasProblem();
    if (element.open && !content) element.append((content = build()).element);
    if (element.open) content.update();
  }
  element.addEventListener("toggle", update);
  return { element, update };
}

const together = (parts, attributes = {}) => ({
  element: make(
    "div",
    attributes,
    parts.map((part) => part.element),
  ),
  update: () => parts.forEach((part) => part.update()),
});

function notes(project, place) {
  const element = make("div");
  return { element, update: () => fill(element, notesAbout(project, place, true)) };
}

function searchable(fields) {
  const parts = fields.map(partFor);
  const search = make("input", { type: "search", "aria-label": "Search these settings", placeholder: "Search" });
  function update() {
    const wanted = search.value.toLowerCase();
    parts.forEach((part, at) => {
      part.update();
      const text = [fields[at].key.title, fields[at].fallback, fields[at].value].join(" ").toLowerCase();
      part.element.hidden ||= !text.includes(wanted);
    });
  }
  search.addEventListener("input", update);
  return together([{ element: search, update }, ...parts.map(({ element }) => ({ element, update() {} }))]);
}

/** The user's own words come first, then what is typed or chosen from pictures, then the rest. */
function rankOf({ key, value }) {
  if (key["x-input"] === "words" && isPresent(value) && !key["x-choices"]) return 0;
  return ["text", "long text"].includes(key["x-input"]) || key["x-pictured"] ? 1 : 2;
}

/** A group's keys: those that matter most or that this project has written, and the rest under More. */
function keys(project, place) {
  const fields = Object.keys(keysOf(keyAt(place))).map((name) => new Field(project, [...place, name]));
  if (fields.length > SEARCHED) return together([notes(project, place), searchable(fields)], { class: "keys" });
  if (!fields.some(({ key }) => key["x-first"])) {
    return together([notes(project, place), ...fields.map(partFor)], { class: "keys" });
  }
  const isFirst = ({ key, value }) => key["x-first"] || (isPresent(value) && key["x-input"] !== "name");
  const first = fields.filter(isFirst).sort((one, other) => rankOf(one) - rankOf(other));
  const rest = fields.filter((field) => !isFirst(field));
  const hasProblem = () => rest.some((field) => field.problems.length);
  const title = typeof place.at(-1) === "number" ? "More settings" : `More for ${keyAt(place).title}`;
  const more = folded(title, () => together(rest.map(partFor), { class: "keys" }), hasProblem, "more");
  return together([notes(project, place), ...first.map(partFor), ...(rest.length ? [more] : [])], { class: "keys" });
}

/** A group that is switched on by being written. Switching it off and on again brings its keys back. */
function optional(field) {
  const { project, place, key } = field;
  let kept = {};
  async function flip() {
    if (box.checked) return field.set(kept);
    const count = Object.keys(field.value ?? {}).length;
    const text = `Its ${counted(count, "setting")} will be taken out of the project. Undo brings them back.`;
    if (
      count &&
      !(await ask(`Leave out ${key.title}?`, text, [
        ["Keep it", false],
        ["Leave it out", true],
      ]))
    ) {
      return update();
    }
    kept = field.value ?? {};
    return field.set(null);
  }
  const about = make("p", { class: "help" }, key.description);
  const box = make("input", { type: "checkbox", id: field.id, onchange: flip });
  const label = make("label", { for: field.id, class: "label" }, `Include: ${key.title}`);
  const inner = keys(project, place);
  function update() {
    box.checked = field.value !== undefined;
    inner.element.hidden = !box.checked;
    if (box.checked) inner.update();
  }
  const head = make("div", { class: "field switch" }, make("div", { class: "row nowrap" }, box, label), about);
  return { element: make("div", {}, head, inner.element), update };
}

/** An entry's title, and a line that sums it up. */
function itemName(field) {
  const { project, place } = field;
  const fields = Object.keys(keysOf(field.key)).map((name) => new Field(project, [...place, name]));
  const sections = place.length === 2 ? (project.preview?.sections ?? []) : [];
  const made = project.isFeed ? [] : sections.filter((section) => section.entry === place[1]);
  const count = made.reduce((sum, section) => sum + section.count, 0);
  const isBrief = ({ key }) => key["x-input"] === "dates" || (key["x-choices"] && (key["x-first"] || key["x-when"]));
  const brief = fields
    .filter((one) => isBrief(one) && one.key["x-input"] !== "picture")
    .flatMap((one) =>
      [one.value ?? []].flat().map((value) => {
        const choice = one.choices.find((other) => isSame(other.value, value));
        return one.key["x-input"] === "dates" || one.key["x-input"] === "size" ? value : choice?.title;
      }),
    );
  const title = fields.find((one) => one.place.at(-1) === "title")?.value ?? made[0]?.title ?? "No title yet";
  return [title, [count && counted(count, "puzzle"), ...brief].filter(Boolean).join(" · ")];
}

function item(field, list) {
  const { project, place } = field;
  const at = place.at(-1);
  const [name, brief] = [make("strong"), make("span", { class: "help" })];
  const act = (request, opened) => list.change({ key: place, ...request }, opened);
  const up = button("Move up", () => act({ action: "move", to: at - 1 }, at - 1), { disabled: at === 0 });
  const down = button("Move down", () => act({ action: "move", to: at + 1 }, at + 1));
  const copy = button("Copy", () => act({ action: "copy" }, at + 1));
  const remove = button("Remove", () => act({ action: "set", value: null }, -1));
  const tools = { element: make("div", { class: "row tools" }, up, down, copy, remove), update() {} };
  const part = folded(
    [name, brief],
    () => together([tools, keys(project, place)]),
    () => field.problems.length,
    "item",
  );
  part.element.firstChild.addEventListener("click", () => part.element.open || project.tell("focus", place));
  function update() {
    [name.textContent, brief.textContent] = itemName(field);
    down.disabled = at === list.length() - 1;
    part.update();
  }
  return { element: part.element, update };
}

/** A list of groups, whose entries can be added, copied, moved and removed. */
function listOfGroups(field) {
  const { project, place } = field;
  const [holder, parts] = [make("div", { class: "items" }), []];
  const list = {
    length: () => field.value?.length ?? 0,
    /** The entries take no input meanwhile, as what is typed in one could land in its neighbour. */
    async change(request, opened) {
      holder.inert = true;
      project.takenOut.clear();
      const isSaved = await project.edit(request);
      holder.inert = false;
      if (!isSaved) return;
      parts.forEach((part, at) => (part.element.open = at === opened));
      (parts[opened]?.element.firstChild ?? add).focus();
      if (parts[opened]) project.tell("focus", [...place, opened]);
    },
  };
  const add = button("+ Add another", () =>
    list.change({ action: "add", key: [...place, list.length()] }, list.length()),
  );
  function update() {
    while (parts.length > list.length()) parts.pop().element.remove();
    while (parts.length < list.length()) {
      parts.push(item(new Field(project, [...place, parts.length]), list));
      parts.at(-1).element.open = list.length() === 1;
      holder.append(parts.at(-1).element);
    }
    add.textContent = parts.length ? "+ Add another" : "+ Add one";
    parts.forEach((part) => part.update());
  }
  const about = make("p", { class: "help" }, field.key.description);
  return together([notes(project, place), { element: make("div", {}, about, holder, add), update }]);
}

function partFor(field) {
  if (!field.key["x-group"]) return single(field);
  const isOptional = field.key["x-input"] === "optional group";
  const build = () => (field.key["x-many"] ? listOfGroups : isOptional ? optional : plainGroup)(field);
  const className = field.place.length === 1 ? "card" : "inner";
  const part = folded(field.key.title, build, () => field.problems.length > 0, className);
  part.element.dataset.key = field.place.join(".");
  part.element.open = isPresent(field.value) && (field.key["x-first"] || (isOptional && hasFirstKeys(field.key)));
  part.element.addEventListener("focusin", () => field.key["x-many"] || field.project.tell("focus", field.place));
  function update() {
    part.element.hidden = !field.isShown;
    part.update();
  }
  return { element: part.element, update };
}

const plainGroup = (field) => keys(field.project, field.place);

const hasFirstKeys = (key) => Object.values(keysOf(key)).some((inner) => inner["x-first"]);

function unreadable(project) {
  const element = make("div", { class: "card plain" });
  function update() {
    element.hidden = project.state.values !== null;
    const mend = project.state.can_undo ? "Undo goes back to the last version. Or mend it" : "Mend it";
    fill(
      element,
      make("h2", {}, `${project.name} cannot be read`),
      make("p", {}, `${mend} in a text editor, and save it.`),
    );
  }
  return { element, update };
}

export function settingsPanel(project) {
  const fields = Object.keys(known.schema.properties).map((name) => new Field(project, [name]));
  const isCard = ({ key, value }) => key["x-group"] && (key["x-input"] === "group" || isPresent(value));
  const isEmptyList = ({ key, value }) => key["x-many"] && !isPresent(value) && !project.state.has_puzzles;
  const loose = fields.filter((field) => !isCard(field) || isEmptyList(field));
  const cards = fields.filter((field) => !loose.includes(field)).map(partFor);
  cards.sort((one, other) => other.element.open - one.element.open);
  loose.sort((one, other) => Boolean(other.key["x-choices"]) - Boolean(one.key["x-choices"]));
  const hasProblem = () => loose.some((field) => field.problems.length);
  const build = () => together(loose.map(partFor), { class: "keys" });
  const other = folded("Other formats and settings", build, hasProblem, "card other");
  const form = together([notes(project, []), ...cards, other]);
  const panel = together([unreadable(project), form]);
  function update() {
    panel.update();
    for (const part of [...cards, other]) part.element.hidden ||= project.state.values === null;
    if (project.state.values !== null) other.element.hidden = false;
  }
  project.on("state preview", update);
  update();
  return panel.element;
}

/** The title of the key that a problem is about, with those of the groups that it is in. */
export function whereIs(problem) {
  const titles = problem.key.map((step, at) =>
    typeof step === "number"
      ? problem.section || String(step + 1)
      : (keyAt(problem.key.slice(0, at + 1))?.title ?? step),
  );
  return capitalised(titles.join(" › "));
}

/** Open the folds round a key, and put the focus on it. */
export async function reveal(panel, place) {
  let part = panel;
  for (let length = 1; length <= place.length; length++) {
    const find = () => {
      if (typeof place[length - 1] === "number") return part.querySelector(".items")?.children[place[length - 1]];
      return [...part.querySelectorAll("[data-key]")].find(
        (one) => one.dataset.key === place.slice(0, length).join("."),
      );
    };
    const more = part === panel ? panel.querySelector("details.other") : part.querySelector("details.more");
    if (!find()?.checkVisibility() && more) await opened(more);
    part = find() ?? part;
    if (part instanceof HTMLDetailsElement) await opened(part);
  }
  part.scrollIntoView({ block: "center" });
  part.querySelector("input, select, textarea, summary, button")?.focus({ preventScroll: true });
}

function opened(details) {
  if (details.open) return null;
  details.open = true;
  return new Promise((resolve) => details.addEventListener("toggle", resolve, { once: true }));
}
