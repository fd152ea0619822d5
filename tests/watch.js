// Runs first in a page under test. It notes what goes wrong, gives the page a clock that a test can move, and keeps the
// browser on the page. Its notes are in window.name, which outlasts a reload in every browser, even from disk.
"use strict";

const RealDate = Date;

window.watch = {
  // The page's clock starts at the same moment on every run.
  reset() {
    window.name = JSON.stringify({ ahead: RealDate.parse("2030-01-01T12:00Z") - RealDate.now() });
  },

  read: () => ({ faults: [], clicked: [], link: null, ...JSON.parse(window.name || "{}") }),

  write(changes) {
    window.name = JSON.stringify({ ...this.read(), ...changes });
  },

  take(name) {
    const { [name]: value, ...rest } = this.read();
    window.name = JSON.stringify(rest);
    return value;
  },

  fault(text) {
    this.write({ faults: [...new Set([...this.read().faults, text])] });
  },

  // As when a phone is put away, and taken out later.
  moveClock(milliseconds) {
    this.write({ ahead: this.read().ahead + milliseconds });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  },
};

if (!window.name) window.watch.reset();

window.Date = class extends Date {
  constructor(...parts) {
    super(...(parts.length ? parts : [Date.now()]));
  }

  static now() {
    return super.now() + window.watch.read().ahead;
  }
};

addEventListener("error", ({ message, target }) => window.watch.fault(message ?? `Cannot load ${target.src}`), true);
addEventListener("unhandledrejection", (event) => window.watch.fault(String(event.reason)));

// Every text is read as it appears, since the next move may replace it.
new MutationObserver(() => {
  const names = [...document.querySelectorAll("[aria-label]")].map((element) => element.getAttribute("aria-label"));
  const text = [document.title, document.body?.textContent, ...names].join("\n");
  const slip = text.match(/.{0,40}(undefined|NaN|null|Invalid Date|\[object |\{\w+\}).{0,40}/);
  if (slip) window.watch.fault(`The page says: ${slip[0]}`);
}).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ["aria-label"] });

// A link is noted for the test to follow, so that no tap leaves the site, saves a file or asks for one.
addEventListener("click", (event) => {
  window.watch.write({ clicked: [...window.watch.read().clicked, event.target.closest?.("button")?.id] });
  const link = event.target.closest?.("a[href], input[type=file]");
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  if (link.origin === location.origin && !link.hasAttribute("download")) window.watch.write({ link: link.href });
});
