// Shows the screen that the address names: the start, or one tab of a project.

import { api } from "./api.js";
import { calendarPanel } from "./calendar.js";
import { fill, make, stepper } from "./dom.js";
import { reveal, settingsPanel } from "./form.js";
import { makePanel } from "./make.js";
import { note } from "./messages.js";
import { pagesPane } from "./pages.js";
import { Project } from "./project.js";
import { proofPanel } from "./proof.js";
import { known } from "./schema.js";
import { addressOf, startScreen } from "./start.js";

const [screen, tools] = ["screen", "tools"].map((id) => document.getElementById(id));
let open = null;

class Workspace {
  tab = "settings";

  constructor(project) {
    this.project = project;
    this.panels = {
      settings: { element: settingsPanel(project) },
      proofread: proofPanel(project),
      calendar: calendarPanel(project),
      make: makePanel(project),
    };
    this.pages = pagesPane(project);
    this.side = make(
      "div",
      { class: "side" },
      Object.values(this.panels).map((panel) => panel.element),
    );
    this.title = make("h1", { class: "unseen" });
    this.element = make("div", { class: "workspace" }, this.title, this.side, this.pages.element);
    this.name = make("span", { class: "name" });
    this.saved = make("span", { class: "help saved" });
    this.tabs = make("nav", { "aria-label": "Steps" });
    this.undo = stepper("Undo", () => project.edit({ action: "undo" }));
    this.redo = stepper("Redo", () => project.edit({ action: "redo" }));
    fill(tools, this.name, this.saved, this.tabs, this.undo, this.redo);
    project.on("state", () => this.update());
    project.on("work", () => (this.saved.textContent = project.pending ? "Saving…" : "Saved"));
    project.on("reveal", (place) => this.reveal(place));
  }

  get titles() {
    const last = this.project.isFeed ? { calendar: "Calendar" } : { make: "Make" };
    return { settings: "Settings", ...(this.project.state.has_puzzles && { proofread: "Proofread" }), ...last };
  }

  async reveal(place) {
    history.pushState(null, "", addressOf(this.project.name, "settings"));
    this.show("settings");
    this.project.tell("focus", place);
    await reveal(this.panels.settings.element, place);
  }

  show(tab) {
    this.tab = tab in this.titles ? tab : "settings";
    this.element.dataset.tab = this.tab;
    this.side.scrollTop = 0;
    for (const [name, panel] of Object.entries(this.panels)) {
      panel.element.hidden = name !== this.tab;
      panel.onShow?.(name === this.tab);
    }
    this.update();
  }

  update() {
    const { name, state } = this.project;
    if (!(this.tab in this.titles)) return this.show("settings");
    this.title.textContent = this.name.textContent = state.title;
    document.title = `${state.title} · puzzlemill`;
    [this.undo.disabled, this.redo.disabled] = [!state.can_undo, !state.can_redo];
    const link = ([tab, title]) =>
      make(
        "a",
        { href: addressOf(name, tab), "aria-current": tab === this.tab ? "page" : null, "data-focus": tab },
        title,
      );
    const tabs = Object.entries(this.titles);
    if (this.shownTabs !== `${tabs} ${this.tab}`) fill(this.tabs, tabs.map(link));
    this.shownTabs = `${tabs} ${this.tab}`;
    return null;
  }
}

async function route() {
  const address = location.hash;
  const [name, tab] = address.slice(2).split("/").map(decodeURIComponent);
  document.activeElement?.blur(); // which saves what is being typed
  if (name && open?.project.name === name) return open.show(tab);
  for (const box of document.querySelectorAll("dialog")) box.close();
  open?.project.close();
  open = null;
  fill(tools);
  document.title = "puzzlemill";
  const project = name && new Project(name);
  const content = await (project ? project.open() : startScreen()).catch((error) => failure(error));
  if (address !== location.hash) return project && project.close();
  if (!content) open = new Workspace(project);
  fill(screen, content ?? open.element);
  return open?.show(tab);
}

function failure(error) {
  const back = make("a", { href: "#/" }, "See all projects");
  const notes = error.problems.map((problem) => note(problem, "problem"));
  return make("div", { class: "start" }, make("h1", {}, "That cannot be opened"), notes, back);
}

addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("textarea, input[type=text], input[type=search]");
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (!open || isTyping || document.querySelector("dialog[open]") || !["z", "y"].includes(key)) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? open.redo : open.undo).click();
});

addEventListener("beforeunload", (event) => {
  const isUnsaved = open?.project.pending || document.querySelector("[data-unsaved=yes], dialog.words");
  document.activeElement?.blur();
  if (isUnsaved) event.preventDefault();
});

// A file that is dropped beside its field would otherwise replace the editor.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}

// A file of words may have been changed in another program.
document.addEventListener("visibilitychange", () => document.hidden || open?.project.redraw());
addEventListener("hashchange", route);
history.replaceState(null, "", `/${location.hash}`); // the token is in a cookie now
Object.assign(known, await api("schema"));
await route();
