// Making the files: progress, the checks that they passed, and what to do with each.

import { api } from "./api.js";
import { button, counted, fill, make } from "./dom.js";
import { whereIs } from "./form.js";
import { ask, note } from "./messages.js";
import { workInWords } from "./pages.js";

function outcomeOf(project, result) {
  if (result.is_cancelled) {
    const kept = project.isFeed
      ? "Days that were finished are published, and the others are not."
      : "Nothing was changed.";
    return make("p", { class: "note warning" }, `Cancelled. ${kept}`);
  }
  const go = ({ key }) => project.tell("reveal", key);
  const where = (problem) =>
    problem.key.length > 0 && [" ", button(whereIs(problem), () => go(problem), { class: "link" })];
  const count = (status) => result.batches.filter((batch) => batch.status === status).length;
  const days = [
    count("made") && `Published ${counted(count("made"), "day")}.`,
    count("reused") && `Printed ${counted(count("reused"), "published day")} again.`,
    count("kept") && `Left ${counted(count("kept"), "published day")} alone.`,
  ];
  const done = project.isFeed ? days.filter(Boolean).join(" ") : "Your files are ready.";
  return [
    result.batches.length > 0 && make("p", { class: "note good" }, done),
    result.batches.flatMap((batch) => batch.reminders).map((text) => make("p", { class: "note warning" }, text)),
    result.problems.map((problem) => note(problem, "problem", where(problem))),
    result.warnings.map((warning) => note(warning, "warning", where(warning))),
  ];
}

/** The progress of a run while there is one, and afterwards how it ended. */
export function progressOf(project) {
  const [bar, words] = [make("progress", { "aria-label": "Progress" }), make("p", { class: "help grow" })];
  const working = make(
    "div",
    {},
    bar,
    make(
      "div",
      { class: "row nowrap" },
      words,
      button("Cancel", () => project.cancel()),
    ),
  );
  const outcome = make("div", { role: "status", class: "outcome" });
  function update() {
    const job = project.job?.name === "make" ? project.job : null;
    working.hidden = !project.isMaking && !job;
    words.textContent = workInWords(project.job);
    if (job?.total) bar.value = job.done / job.total;
    else bar.removeAttribute("value");
    if (project.isMaking) fill(outcome);
  }
  project.on("work", update);
  project.on("state", () => project.isMaking || fill(outcome));
  project.on("made", (result) => {
    update();
    fill(outcome, outcomeOf(project, result));
  });
  update();
  return make("div", {}, working, outcome);
}

function fileOf(project, file) {
  const link = (path, text) => {
    const address = [project.name, ...path.split("/")].map(encodeURIComponent).join("/");
    return make("a", { href: `/made/${address}`, target: "_blank", rel: "noopener" }, text);
  };
  const isOne = file.links.length === 1;
  const inside =
    !isOne &&
    make(
      "p",
      { class: "row" },
      file.links.map((path) => link(path, path.split("/").at(-1))),
    );
  const name = isOne ? link(file.links[0], file.name) : `${file.name} (${counted(file.count, "file")})`;
  return make("li", {}, make("strong", {}, name), make("p", { class: "help" }, file.next_step), inside);
}

/** What the folder of the book, or of the day on show, holds. */
export function filesOf(project) {
  const element = make("div");
  async function update() {
    const date = project.date;
    const { made } = await api(`${project.address}/made`, { date }).catch(() => ({}));
    if (date !== project.date) return;
    if (!made) return fill(element);
    const isOld = !project.isFeed && (!made.has_these_settings || project.preview?.unmade || project.preview?.dropped);
    fill(
      element,
      make("h3", {}, date ? `The files of ${date}` : "Your files"),
      isOld &&
        make("p", { class: "note warning" }, "You have changed the project since these were made. Make them again."),
      make(
        "ul",
        { class: "files" },
        made.files.map((file) => fileOf(project, file)),
      ),
      make("p", { class: "help" }, "They are in ", make("code", {}, made.folder)),
      made.checks.length > 0 && make("h3", {}, "What was checked"),
      make(
        "ul",
        { class: "checks" },
        made.checks.map((check) => make("li", {}, check)),
      ),
    );
  }
  project.on("preview made", update);
  return element;
}

async function makeBook(project) {
  await project.settled();
  const dropped = project.isCurrent ? project.preview.dropped : 0;
  const text = "The last files are set aside, in a folder called earlier, and nothing is deleted.";
  const title = `This leaves out ${counted(dropped, "puzzle")} that you made before`;
  if (
    !dropped ||
    (await ask(title, text, [
      ["Not now", false],
      ["Make the files", true],
    ]))
  )
    await project.make();
}

export function makePanel(project) {
  const about = make("p");
  const go = button("Make the files", () => makeBook(project), { class: "primary big" });
  function update() {
    const { preview, problems } = project;
    const facts = [preview?.puzzles && counted(preview.puzzles, "puzzle")];
    const printed = preview?.documents.filter((file) => file.pages > 1 && preview.is_printed) ?? [];
    facts.push(printed.length && counted(printed[0].pages, "page"));
    const summary = facts.filter(Boolean).join(" on ");
    about.textContent = project.isCurrent && summary ? `${summary}. Each file is checked before it is saved.` : "";
    if (problems.length) about.textContent = "There is a problem to mend first. It is shown above the pages.";
    go.disabled = project.isMaking || project.state.problems.length > 0;
  }
  project.on("state preview work made", update);
  update();
  return {
    element: make(
      "div",
      { class: "card plain" },
      make("h2", {}, "Make"),
      about,
      go,
      progressOf(project),
      filesOf(project),
    ),
  };
}
