// A feed as a calendar: the days ahead, a veto or a special for one, and publishing a range of them.

import { api } from "./api.js";
import { button, counted, fill, make, newId, some, stepper } from "./dom.js";
import { filesOf, progressOf } from "./make.js";
import { ask, note, refuse } from "./messages.js";
import { redraw } from "./proof.js";

const DAY = 24 * 60 * 60 * 1000;
const MOST_DAYS = 366; // that are drawn ahead, or published, at a time
const STATUS = { published: "Published", planned: "Not published yet", failed: "Cannot be made" };

const after = (date, days) => new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
const between = (first, last) => (Date.parse(last) - Date.parse(first)) / DAY;
const inWords = (date, options) => new Date(date).toLocaleDateString("en-GB", { timeZone: "UTC", ...options });
const fullDate = (date) => inWords(date, { dateStyle: "full" });

class Calendar {
  days = new Map();
  isOnShow = false;
  #turn = 0;

  constructor(project) {
    this.project = project;
    [this.head, this.table, this.details] = [make("div", { class: "row nowrap month" }), make("table"), make("div")];
    this.table.addEventListener("keydown", (event) => this.walk(event));
    [this.first, this.last] = [0, 1].map(() => make("input", { type: "date", id: newId() }));
    this.first.addEventListener("change", () => this.first.value && this.startFrom(this.first.value));
    const labelled = (text, input) => make("div", {}, make("label", { for: input.id, class: "label" }, text), input);
    const go = button("Publish", () => this.publish(), { class: "primary" });
    const range = make("div", { class: "row range" }, labelled("From", this.first), labelled("To", this.last), go);
    const key = make("p", { class: "help" }, "Green days with a ✓ are published. Each day shows its star words.");
    const publishing = [make("h3", {}, "Publish"), range, progressOf(project), filesOf(project)];
    this.element = make("div", { class: "card plain calendar" }, this.head, this.table, key, this.details, publishing);
    project.on("preview", () => this.isOnShow && this.load());
    project.on("state", () => this.isOnShow && this.show());
  }

  get month() {
    return `${this.project.date.slice(0, 7)}-01`;
  }

  get length() {
    return between(this.month, `${after(this.month, 31).slice(0, 7)}-01`);
  }

  get nightly() {
    return this.project.state.values?.nightly ?? {};
  }

  /** When readers of the site get a published day that is still to come. */
  arrival(date) {
    if (!this.project.preview?.has_site || date <= this.project.state.today) return null;
    const text = this.nightly.publish_ahead
      ? "It is in the site, and opens at midnight. If you change it, upload the site again."
      : "It joins the site when you publish on or after its date, as Put days on the site ahead is off.";
    return make("p", { class: "help" }, text);
  }

  async load() {
    const { project } = this;
    const turn = ++this.#turn;
    this.show();
    if (!project.isFeed || project.state.problems.length || project.isStopped) return;
    const asked = { date: this.month, days: this.length, start: project.start };
    const { days = [] } = await api(`${project.address}/days`, asked).catch(() => ({}));
    if (turn !== this.#turn) return;
    this.days = new Map(days.map((day) => [day.date, day]));
    this.show();
  }

  /** Days are drawn in turn from the first that is to be published, so the calendar shows what publishing gives. */
  startFrom(date) {
    this.project.start = date;
    this.project.showDate(date);
  }

  pick(date) {
    const { project } = this;
    const monthEnd = after(date, 31);
    if (between(project.start, monthEnd) >= MOST_DAYS) project.start = `${date.slice(0, 7)}-01`;
    project.showDate(date);
  }

  walk(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }[event.key];
    if (!by) return;
    event.preventDefault();
    this.pick(after(this.project.date, by));
    this.table.querySelector("[aria-pressed=true]").focus();
  }

  cell(date) {
    const { status, is_vetoed: isVetoed, puzzles = [] } = this.days.get(date) ?? {};
    const isChosen = date === this.project.date;
    const stars = puzzles.map((puzzle) => make("span", { class: "star" }, puzzle.featured || puzzle.section));
    const mark = isVetoed ? "Veto" : { published: "✓", failed: "Fails" }[status];
    const top = make("span", { class: "top" }, make("b", {}, String(Number(date.slice(8)))), mark);
    const spoken = make("span", { class: "unseen" }, ` ${fullDate(date)}. ${STATUS[status] ?? ""}`);
    const day = stepper([top, stars.slice(0, 2), spoken], () => this.pick(date), {
      "aria-pressed": String(isChosen),
      "aria-current": date === this.project.state.today ? "date" : null,
      "data-focus": date,
      class: status,
      tabindex: isChosen ? 0 : -1,
    });
    return make("td", {}, day);
  }

  show() {
    const { project, month } = this;
    if (!project.isFeed) return;
    const turn = (label, name, to) => stepper(label, () => this.pick(to), { "aria-label": name });
    fill(
      this.head,
      turn("‹", "Previous month", `${after(month, -1).slice(0, 7)}-01`),
      make("h2", { class: "grow" }, inWords(month, { month: "long", year: "numeric" })),
      project.state.today && turn("Today", "Today", project.state.today),
      turn("›", "Next month", after(month, this.length)),
    );
    const gaps = (new Date(month).getUTCDay() + 6) % 7;
    const cells = Array.from({ length: gaps + this.length }, (_, at) =>
      at < gaps ? make("td") : this.cell(after(month, at - gaps)),
    );
    const names = Array.from({ length: 7 }, (_, at) =>
      make("th", {}, inWords(after(month, at - gaps), { weekday: "short" })),
    );
    const weeks = Array.from({ length: Math.ceil(cells.length / 7) }, (_, at) =>
      make("tr", {}, cells.slice(7 * at, 7 * at + 7)),
    );
    fill(this.table, make("thead", {}, make("tr", {}, names)), make("tbody", {}, weeks));
    fill(this.details, this.dayInFull());
    if (document.activeElement !== this.first) this.first.value = project.start;
    if (!(this.last.value >= project.start)) this.last.value = after(project.start, this.nightly.days_ahead || 6);
  }

  dayInFull() {
    const { project } = this;
    const day = this.days.get(project.date);
    const heading = make("h3", {}, fullDate(project.date), day?.number && ` · No. ${day.number}`);
    if (!day) return heading;
    if (!day.status) {
      const start = button("Publish from this day", () => this.startFrom(day.date));
      return [heading, make("p", { class: "help" }, "It is not published, and is before the From date."), start];
    }
    const veto = async (number) => {
      const puzzle = project.isCurrent && (await (await project.fromPreview(`puzzles/${number}`))?.json());
      if (puzzle) await redraw(project, puzzle);
    };
    const puzzles = day.puzzles.map(({ section, featured }, at) => {
      const again = button("Veto", () => veto(at + 1), {
        "aria-label": `Veto ${section}`,
        disabled: !project.isCurrent,
      });
      return make("li", {}, make("strong", {}, section), make("span", { class: "help grow" }, featured), again);
    });
    const isPublished = day.status === "published";
    const change = isPublished
      ? button("Reprint with today's look", () => this.reprint())
      : button("Set a special", () => this.special());
    return [
      heading,
      make("p", { class: `badge ${day.status}` }, STATUS[day.status]),
      isPublished && puzzles.length > 0 && this.arrival(day.date),
      (day.problems ?? []).map((problem) => note(problem, "problem")),
      make("ul", { class: "all-words" }, puzzles),
      change,
    ];
  }

  async special() {
    const state = await this.project.edit({ action: "special", text: this.project.date });
    if (state) this.project.tell("reveal", ["puzzles", state.values.puzzles.length - 1]);
  }

  async reprint() {
    const text = "Its puzzles stay the same, and its files are replaced. If one is on a page already, place it again.";
    if (
      await ask("Reprint a published day?", text, [
        ["Leave it", false],
        ["Reprint", true],
      ])
    ) {
      await this.project.make({ date: this.project.date, reprint: true });
    }
  }

  async publish() {
    const [first, last] = [this.first.value, this.last.value];
    const days = between(first, last) + 1;
    if (!(days >= 1 && days <= MOST_DAYS)) {
      await ask("Check the dates", `To must be on or after From, and within ${MOST_DAYS} days of it.`, [["OK", null]]);
      return;
    }
    const range = await api(`${this.project.address}/days`, { date: first, days, start: first }).catch(
      async (error) => {
        await refuse("These days cannot be published", error.problems);
      },
    );
    if (!range?.days) return;
    const fresh = range.days.filter((day) => day.status !== "published").length;
    const vetoed = range.days.filter((day) => day.is_vetoed).map((day) => day.date);
    if (!fresh && !vetoed.length) {
      await ask("Those days are all published", "Choose later dates.", [["OK", null]]);
      return;
    }
    const text = [
      `${fullDate(first)} to ${fullDate(last)}.`,
      vetoed.length ? `This also replaces a vetoed puzzle on ${some(vetoed)}, which is already published.` : "",
      "Once a day is published, later changes pass it by.",
      this.project.preview?.has_site ? "Afterwards, upload the site folder to your web host." : "",
    ];
    if (
      await ask(`Publish ${counted(fresh, "new day")}?`, text.filter(Boolean), [
        ["Not yet", false],
        ["Publish them", true],
      ])
    ) {
      await this.project.make({ date: first, days });
    }
  }
}

export function calendarPanel(project) {
  const calendar = new Calendar(project);
  return {
    element: calendar.element,
    onShow(isShown) {
      calendar.isOnShow = isShown;
      if (isShown) calendar.load();
    },
  };
}
