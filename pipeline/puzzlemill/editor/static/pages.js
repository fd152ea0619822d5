// The project's pages, as spreads. Only those in view are drawn, and each stays until its successor is ready.

import { button, capitalised, counted, fill, make } from "./dom.js";
import { whereIs } from "./form.js";
import { sentence } from "./messages.js";

const AT_ONCE = 2; // requests for pages, so that the browser has connections left for saving

const titleOf = (name) => ({ "book.pdf": "Pages" })[name] ?? capitalised(name.replace(".pdf", "").replace("-", " "));

/** Page numbers in rows. A bound book starts on a right-hand page, so its first row has a gap. */
function spreadsOf(file) {
  const numbers = Array.from({ length: file.pages }, (_, at) => at + 1);
  const placed = file.is_bound && file.pages > 1 ? [null, ...numbers] : numbers;
  return Array.from({ length: Math.ceil(placed.length / 2) }, (_, at) => placed.slice(2 * at, 2 * at + 2));
}

/** What the worker is doing, in words. */
export function workInWords(job) {
  if (job?.is_compiling) return "Getting ready for this computer. Only the first time takes so long: up to a minute.";
  if (!job?.step) return "Working…";
  return `${capitalised(job.step)}: ${job.done.toLocaleString("en")} of ${job.total.toLocaleString("en")}`;
}

class Sheets {
  element = make("div", { class: "sheets", tabindex: 0, role: "region", "aria-label": "The pages" });
  #figures = new Map();
  #inView = new Set();
  #loading = 0;
  #layout = "";

  constructor(project) {
    this.project = project;
    this.observer = new IntersectionObserver((entries) => this.#see(entries), {
      root: this.element,
      rootMargin: "30%",
    });
  }

  #see(entries) {
    for (const entry of entries) this.#inView[entry.isIntersecting ? "add" : "delete"](entry.target);
    this.#load();
  }

  #figure(file, number) {
    const path = `${file.name}/${number}`;
    if (!this.#figures.has(path)) {
      const caption = make("figcaption", { "aria-hidden": "true" }, String(number));
      const figure = make("figure", { "data-page": path }, make("div", { class: "paper" }), caption);
      figure.dataset.name = `${titleOf(file.name)}, page ${number}`;
      this.#figures.set(path, figure);
      this.observer.observe(figure);
    }
    return this.#figures.get(path);
  }

  #document(file) {
    const rows = spreadsOf(file).map((row) =>
      make(
        "div",
        { class: "spread" },
        row.map((number) => (number ? this.#figure(file, number) : make("div"))),
      ),
    );
    const kind = file.pages === 1 ? "one" : file.is_bound ? "bound" : "loose";
    const heading = make("h2", {}, titleOf(file.name), file.pages > 1 && make("span", {}, counted(file.pages, "page")));
    const element = make("section", { class: `document ${kind}` }, heading, rows);
    element.style.setProperty("--shape", file.size[0] / file.size[1]);
    return element;
  }

  update() {
    const files = this.project.preview?.documents ?? [];
    const layout = JSON.stringify(files.map((file) => [file.name, file.pages, file.size, file.is_bound]));
    if (layout !== this.#layout) {
      const top = this.element.scrollTop;
      fill(
        this.element,
        files.map((file) => this.#document(file)),
      );
      [this.#layout, this.element.scrollTop] = [layout, top];
    }
    this.#load();
  }

  async #load() {
    const preview = this.project.preview;
    const waiting = [...this.#inView].filter((figure) => figure.isConnected && figure.wanted !== preview);
    const middle = this.element.getBoundingClientRect().top + this.element.clientHeight / 2;
    const distance = (figure) => Math.abs(figure.getBoundingClientRect().top + figure.clientHeight / 2 - middle);
    const [figure] = waiting.sort((one, other) => distance(one) - distance(other));
    this.element.ariaBusy = String(Boolean(figure) || this.#loading > 0);
    if (!figure || this.#loading >= AT_ONCE) return;
    figure.wanted = preview;
    this.#loading += 1;
    this.#load();
    await this.#show(figure, preview);
    this.#loading -= 1;
    this.#load();
  }

  async #show(figure, preview) {
    const response = await this.project.fromPreview(`pages/${figure.dataset.page}`, preview);
    if (!response) return;
    const image = make("img", { alt: figure.dataset.name, src: URL.createObjectURL(await response.blob()) });
    await image.decode().catch(() => null);
    const isLatest = figure.wanted === preview;
    URL.revokeObjectURL(isLatest ? figure.querySelector("img")?.src : image.src);
    if (!isLatest) return;
    figure.firstChild.replaceChildren(image);
    figure.dataset.preview = preview.id;
  }

  goTo(name, number) {
    const figure = this.#figures.get(`${name}/${number}`);
    if (!figure?.isConnected) return;
    const target = number === 1 ? figure.closest("section") : figure;
    this.element.scrollTop += target.getBoundingClientRect().top - this.element.getBoundingClientRect().top - 12;
  }
}

function contentsOf(preview) {
  return preview.documents.flatMap((file) => {
    const marks = file.bookmarks.length ? file.bookmarks : preview.sections.filter((one) => one.document === file.name);
    const inside = file.pages > 1 ? marks.map(({ title, page }) => ({ title: `\u2003${title}`, page })) : [];
    return [{ title: titleOf(file.name), page: 1 }, ...inside].map((place) => ({ ...place, name: file.name }));
  });
}

function statusOf(project) {
  const { preview, problems } = project;
  if (project.isDrawing && (project.job?.step || project.job?.is_compiling || !preview)) {
    return ["busy", workInWords(project.job), " ", button("Stop", () => project.cancel())];
  }
  if (problems.length) {
    const [first] = problems;
    const where = first.key.length
      ? button(whereIs(first), () => project.tell("reveal", first.key), { class: "link" })
      : "";
    const isOld = preview && !preview.problems.includes(first);
    return ["problem", where, " ", sentence(first), isOld && make("em", {}, " These are the last good pages.")];
  }
  if (project.isStopped) return ["warning", "Stopped. ", button("Show the pages", () => project.redraw())];
  if (preview?.is_vetoed)
    return ["warning", "This day is published, but has a veto. Publishing it again replaces a puzzle."];
  if (preview?.is_published) {
    return ["published", "This day is published, and its files stay as they are. Here it is in today's look."];
  }
  if (preview && !preview.documents.length) return ["warning", "This day has no puzzles."];
  if (preview && !preview.is_printed) return ["warning", "This project prints no pages. They would look like this."];
  return [""];
}

export function pagesPane(project) {
  const sheets = new Sheets(project);
  const status = make("div", { role: "status", class: "status" });
  const jump = make("select", { "aria-label": "Go to" });
  const larger = button("Larger", () => enlarge(!element.classList.contains("large")), { "aria-pressed": "false" });
  const site = make("a", { target: "_blank", rel: "noopener", class: "button" }, "Try the site");
  const game = make("a", { target: "_blank", rel: "noopener", class: "button" }, "Play Ghost");
  const element = make(
    "div",
    { class: "pages" },
    make("div", { class: "row bar" }, jump, site, game, larger),
    status,
    sheets.element,
  );
  let [places, followed, said] = [[], null, ""];

  function enlarge(isLarge) {
    const top = sheets.element.getBoundingClientRect().top;
    const seen = [...sheets.element.querySelectorAll("figure")].find(
      (one) => one.getBoundingClientRect().bottom > top + 80,
    );
    element.classList.toggle("large", isLarge);
    larger.setAttribute("aria-pressed", String(isLarge));
    if (seen) sheets.goTo(seen.dataset.page.split("/")[0], Number(seen.dataset.page.split("/")[1]));
  }

  /** Bring into view the pages that a key is about. */
  function follow(place) {
    const { documents = [], sections = [] } = project.preview ?? {};
    const file = documents.find(({ name }) => place.slice(1).includes(name.replace(".pdf", "")));
    const section = typeof place[1] === "number" && sections.find(({ entry }) => entry === place[1]);
    if (file) sheets.goTo(file.name, 1);
    else if (section && followed !== `${section.entry} ${section.page}`) sheets.goTo(section.document, section.page);
    followed = section && `${section.entry} ${section.page}`;
  }

  function showStatus() {
    const [kind, ...content] = statusOf(project);
    const line = make("p", {}, content);
    status.className = `status ${kind}`;
    if (line.textContent !== said) fill(status, kind && line);
    said = line.textContent;
    element.classList.toggle("stale", !project.isCurrent);
  }

  let awaited = null;
  jump.addEventListener("change", () => {
    const place = places[jump.selectedIndex - 1];
    if (place) sheets.goTo(place.name, place.page);
  });
  project.on("focus", (place) => follow((awaited = place)));
  project.on("page", ({ document, page }) => sheets.goTo(document, page));
  project.on("work state", showStatus);
  project.on("preview", () => {
    sheets.update();
    places = project.preview ? contentsOf(project.preview) : [];
    fill(
      jump,
      make("option", {}, "Go to…"),
      places.map((place) => make("option", {}, place.title)),
    );
    site.hidden = !project.preview?.puzzles || !project.preview.has_site;
    if (project.preview) site.href = `/try/${project.preview.id}/index.html`;
    game.hidden = !project.preview?.has_ghost_page;
    if (project.preview) game.href = `/try/${project.preview.id}/ghost.html`;
    if (awaited) follow(awaited);
    awaited = null;
    showStatus();
  });
  site.hidden = game.hidden = true;
  fill(jump, make("option", {}, "Go to…"));
  showStatus();
  return { element };
}
