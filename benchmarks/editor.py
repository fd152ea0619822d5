"""How soon the editor shows a change, in Chromium, against running the config again."""

import sys
from itertools import count, cycle
from pathlib import Path

from measure import PUZZLEMILL, ROOT, command, medians, row, table

from browser import chromium
from editor_user import User, launched

# Does something to the page, and gives the seconds until a page in view has been drawn again.
_TIMED = """
const [selector, text, done] = arguments;
const control = document.querySelector(selector), started = performance.now();
const watcher = new MutationObserver(() => {
  watcher.disconnect();
  requestAnimationFrame(() => done((performance.now() - started) / 1000));
});
watcher.observe(document.querySelector(".sheets"), { subtree: true, attributeFilter: ["data-preview"] });
if (text) {
  control.value = text;
  for (const name of ["input", "change"]) control.dispatchEvent(new Event(name));
} else control.click();
"""


def main(folder: Path) -> None:
    config, numbers, looks = folder / "book.yaml", count(), cycle(["classic", "playful", "modern"])
    config.write_bytes((ROOT / "configs/large-print.yaml").read_bytes())
    table("The editor, on the 120-puzzle book", "change", "book", "time to the new page", "against `run`")
    with launched(folder, config.name) as process, chromium() as driver:
        user = User(driver)
        user.open(process.address)

        def change(selector: str, text: str = "") -> float:
            seconds: float = driver.execute_async_script(_TIMED, selector, text)
            user.settle()
            user.until(lambda: user.script("return !document.querySelector('[aria-busy=true]')"))
            return seconds

        def run() -> float:
            return command(*PUZZLEMILL, "run", config, "--out", folder / "by-run", "--force").seconds

        for state in ("not yet made", "made"):
            user.click("Settings")
            user.settle()
            user.choose("Go to", "A little harder")
            title, look, whole = medians(
                lambda: change("[data-key='book.title'] input", f"Title {next(numbers)}"),
                lambda: change(f"[data-key='book.look'] [data-focus={next(looks)}]"),
                run,
            )
            user.click("Proofread")
            user.sees("Asked for")
            redraw, again = medians(lambda: change("[data-focus=Redraw]"), run)
            for name, seconds, against in (("title", title, whole), ("look", look, whole), ("redraw", redraw, again)):
                row(name, state, f"{seconds:.2f} s", f"1/{against / seconds:.1f}")
            if state == "not yet made":
                user.click("Make", "Make the files")
                user.sees("Your files are ready.")
        if errors := user.errors():
            sys.exit(str(errors))
