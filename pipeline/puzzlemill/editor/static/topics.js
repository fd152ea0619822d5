// The control for topics: subjects chosen from pictures, files of topics, and topics of the user's own.

import { upload } from "./api.js";
import { button, counted, fileButton, fill, make, newId, some } from "./dom.js";
import { dialog, note, refuse } from "./messages.js";
import { isSame, known } from "./schema.js";

const entriesOf = (field) => [field.value ?? []].flat();
const save = (field, entries) => field.set(entries.length ? entries : null);
const isOwn = (entry) => typeof entry === "object";
const pictureOf = (choice) => make("img", { src: `/pictures/topics/${encodeURIComponent(choice.value)}`, alt: "" });

/** A topic's words as lines to edit. A clue follows its word. */
function linesOf(words) {
  return [words ?? []]
    .flat()
    .flatMap((word) => (isOwn(word) ? Object.entries(word).map((pair) => pair.join(" - ")) : [String(word)]));
}

/** A line is a word with its clue, or words with commas between them. */
function wordsIn(text) {
  return text.split("\n").flatMap((line) => {
    const [, word, clue] = line.match(/^\s*([^,]+?)(?:\s+[-–—=]\s+|:\s+)(\S.*?)\s*$/) ?? [];
    if (clue) return [{ [word]: clue }];
    return line
      .split(/[,;\t]/)
      .map((one) => one.trim())
      .filter(Boolean);
  });
}

async function chooseSubjects(field) {
  const box = dialog("Subjects", "wide");
  const isChosen = (choice) => entriesOf(field).some((entry) => !isOwn(entry) && isSame(entry, choice.value));
  const chosen = new Set(field.choices.filter(isChosen));
  const tiles = field.choices.map((choice) => {
    const label = [pictureOf(choice), make("strong", {}, choice.title), make("span", {}, choice.description)];
    const tile = button(label, () => {
      if (!chosen.delete(choice)) chosen.add(choice);
      tile.setAttribute("aria-pressed", String(chosen.has(choice)));
    });
    tile.setAttribute("aria-pressed", String(chosen.has(choice)));
    return tile;
  });
  const search = make("input", { type: "search", "aria-label": "Search", placeholder: "Search" });
  search.addEventListener("input", () => {
    for (const tile of tiles) tile.hidden = !tile.textContent.toLowerCase().includes(search.value.toLowerCase());
  });
  box.body.append(search, make("div", { class: "tiles gallery subjects" }, tiles));
  box.foot.append(
    button("Cancel", box.close),
    button("Use these", () => box.close(true), { class: "primary" }),
  );
  box.open();
  if (!(await box.closed)) return;
  const others = entriesOf(field).filter(
    (entry) => isOwn(entry) || !field.choices.some((choice) => isSame(entry, choice.value)),
  );
  await save(field, [...others, ...[...chosen].map((choice) => choice.value)]);
}

async function takeFile(field, file) {
  try {
    const name = await upload(file, "words");
    await save(field, [...entriesOf(field).filter((entry) => entry !== name), name]);
  } catch (error) {
    await refuse("That file was not used", error.problems);
  }
}

function labelled(title, help, input) {
  input.id = newId();
  const about = make("p", { class: "help", id: newId() }, help);
  input.setAttribute("aria-describedby", about.id);
  return make("div", { class: "field" }, make("label", { for: input.id, class: "label" }, title), input, about);
}

/** The part of a topic's dialog that takes its picture. `name` is the file that it has. */
function pictureChooser(target, name, notes) {
  const chooser = { name, element: make("div", { class: "row" }) };
  const shown = make("div", { class: "chosen" });
  function show(name) {
    chooser.name = name;
    const remove = button("×", () => show(""), { "aria-label": `Take out ${name}`, class: "icon" });
    fill(shown, name && make("div", { class: "chip" }, make("span", {}, name), remove));
  }
  async function take(file) {
    try {
      show(await upload(file, "picture"));
      fill(notes);
    } catch (error) {
      fill(
        notes,
        error.problems.map((problem) => note(problem, "problem")),
      );
    }
  }
  chooser.element.append(...fileButton("Add a picture…", known.uploads.picture.endings, target, take), shown);
  show(name);
  return chooser;
}

/** Write a new topic, or change the one that is at this place in the list. */
async function editTopic(field, at) {
  const before = entriesOf(field)[at] ?? {};
  const box = dialog(at === undefined ? "A topic of your own" : "Change the topic", "topic");
  const [title, name] = [make("input", { type: "text" }), make("input", { type: "text" })];
  const [words, text] = [make("textarea", { rows: 5 }), make("textarea", { rows: 2 })];
  [title.value, name.value, text.value] = [before.title ?? "", before.name ?? "", before.text ?? ""];
  words.value = linesOf(before.words).join("\n");
  const notes = make("div", { role: "alert" });
  const picture = pictureChooser(box.element, before.picture ?? "", notes);
  async function use() {
    const written = { title: title.value.trim(), name: name.value.trim(), words: wordsIn(words.value) };
    const all = { ...written, text: text.value.trim(), picture: picture.name };
    if (!all.words.length) {
      fill(notes, note({ key: [], text: "A topic needs some words." }, "problem"));
      return words.focus();
    }
    const entries = entriesOf(field);
    entries[at ?? entries.length] = Object.fromEntries(Object.entries(all).filter(([, value]) => value.length));
    // The dialog stays until the topic is saved, so that nothing typed is lost.
    if (await save(field, entries)) box.close(true);
  }
  box.body.append(
    labelled("Title", "Printed over the puzzle, such as “Dig it”.", title),
    labelled("Name", "What the words have in common, such as “garden tools”. In trails it spans the grid.", name),
    labelled("Words", "One on each line, or with commas between. A clue can follow a dash.", words),
    labelled("Text", "A line or two under the title, if you like.", text),
    picture.element,
    notes,
  );
  box.foot.append(button("Cancel", box.close), button("Use this topic", use, { class: "primary" }));
  box.open();
  await box.closed;
}

function chip(field, entry, at) {
  const choice = !isOwn(entry) && field.choices.find((one) => isSame(entry, one.value));
  const words = isOwn(entry) ? wordsIn(linesOf(entry.words).join("\n")) : [];
  const first = words.map((word) => (isOwn(word) ? Object.keys(word)[0] : word));
  const name = isOwn(entry) ? entry.title || entry.name || some(first, 3) : choice?.title || `The topics in ${entry}`;
  const without = () =>
    save(
      field,
      entriesOf(field).filter((_, place) => place !== at),
    );
  return make(
    "div",
    { class: "chip" },
    choice && pictureOf(choice),
    make("span", {}, isOwn(entry) ? `${name} (${counted(words.length, "word")})` : name),
    isOwn(entry) && button("Change", () => editTopic(field, at), { "aria-label": `Change ${name}`, class: "link" }),
    button("×", without, { "aria-label": `Take out ${name}, from ${field.key.title}`, class: "icon" }),
  );
}

export function topics(field) {
  const chosen = make("div", { class: "chosen" });
  const element = make("div", { class: "composite" });
  const ways = make(
    "div",
    { class: "row" },
    button("Choose subjects…", () => chooseSubjects(field)),
    button("Add your own…", () => editTopic(field)),
    fileButton("Use a spreadsheet…", known.uploads.words.endings, element, (file) => takeFile(field, file)),
  );
  element.append(chosen, ways);
  function update() {
    fill(
      chosen,
      entriesOf(field).map((entry, at) => chip(field, entry, at)),
    );
  }
  return { element, update, isGroup: true };
}
