// The first screen: what can be made, and the projects that are in the folder.

import { api } from "./api.js";
import { button, make } from "./dom.js";
import { refuse } from "./messages.js";

export const addressOf = (name, tab = "") => `#/${encodeURIComponent(name)}${tab && `/${tab}`}`;

export async function startScreen() {
  const { folder, starters, projects } = await api("start");
  let isStarting = false;
  async function begin(name) {
    if (isStarting) return;
    isStarting = true;
    try {
      location.hash = addressOf((await api(`start/${name}`, {})).name);
    } catch (error) {
      isStarting = false;
      await refuse("The project could not be started", error.problems);
    }
  }
  function starter({ name, title, summary }) {
    const picture = make("img", { src: `/pictures/start/${name}`, alt: "" });
    const content = [make("span", { class: "picture" }, picture), make("strong", {}, title), make("span", {}, summary)];
    return button(content, () => begin(name), { "data-starter": name });
  }
  function project({ name, title, changed }) {
    const when = new Date(changed * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
    const link = make("a", { href: addressOf(name) }, make("strong", {}, title), make("span", {}, `${name} · ${when}`));
    return make("li", {}, link);
  }
  const offered = (isMain) =>
    make("div", { class: "starters" }, starters.filter((one) => one.is_main === isMain).map(starter));
  return make(
    "div",
    { class: "start" },
    make("h1", {}, "What would you like to make?"),
    projects.length > 0 && [
      make("h2", {}, "Go on with a project"),
      make("ul", { class: "projects" }, projects.map(project)),
    ],
    make("h2", {}, projects.length ? "Or start a new one" : "Choose one to start from. You can change all of it."),
    offered(true),
    make("h2", {}, "More books to start from"),
    offered(false),
    make("p", { class: "help" }, "Your projects are saved in ", make("code", {}, folder)),
  );
}
