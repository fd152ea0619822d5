"""Writes the manual's screenshots of the editor. It uses tests/editor_user.py, so run it by `make pictures`."""

import io
import tempfile
from pathlib import Path

from PIL import Image

from browser import chromium
from editor_user import User, launched

DOCS = Path(__file__).parent
WINDOW = 1280, 860  # tall enough for a whole dialog
TERM = """Week 1: silent letters
island - Land with water all round it
knife - You cut with it
Week 2: double letters
rabbit - It lives in a burrow
summer - The warmest season"""
_IS_STILL = """return !document.querySelector('[aria-busy=true]') && [...document.images].every((one) => {
  const box = one.getBoundingClientRect();
  return one.complete || !one.checkVisibility() || box.top > innerHeight || box.bottom < 0;
})"""


def save(user: User, name: str, selector: str = "") -> None:
    """Save the whole window, or one element of it, once its pictures have loaded."""
    user.script("document.activeElement.blur()")
    user.until(lambda: user.script(_IS_STILL))
    driver = user.driver
    shot = (
        driver.find_element("css selector", selector).screenshot_as_png if selector else driver.get_screenshot_as_png()
    )
    Image.open(io.BytesIO(shot)).convert("RGB").save(DOCS / f"pictures/{name}.png", optimize=True)


def start_screen(user: User) -> None:
    user.sees("A Ghost sheet")
    save(user, "start")


def book(user: User) -> None:
    user.click("Christmas")
    user.settle()
    user.click("Round the tree")
    user.until(lambda: user.script("return document.querySelectorAll('.paper img').length") > 3)
    user.script("document.querySelector('.item[open]').scrollIntoView()")
    save(user, "editor")


def proofreading(user: User) -> None:
    user.click("Large print")
    user.settle()
    user.click("Proofread")
    user.sees("Other answers")
    user.until(lambda: user.script("return document.querySelectorAll('.paper img').length") > 3)
    save(user, "proofread")


def table_of_words(user: User) -> None:
    user.click("Worksheets", "Edit the words…", "Take them all out")
    user.type("Paste or type a list, or drop a file here", TERM)
    user.click("Read these words")
    user.sees("SUMMER")
    save(user, "words", "dialog[open]")


def memory(user: User) -> None:
    user.click("A gift", "Remember when", "Change Wish you were here")
    user.sees("Use this topic")
    save(user, "memory", "dialog[open]")


def main() -> None:
    with chromium() as driver:
        user = User(driver)
        for screen in (start_screen, book, proofreading, table_of_words, memory):
            with tempfile.TemporaryDirectory() as scratch, launched(scratch) as process:
                user.open(process.address, WINDOW)
                screen(user)


if __name__ == "__main__":
    main()
