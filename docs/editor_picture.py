"""Writes the manual's screenshot of the editor. It uses tests/editor_user.py, so run it by `make pictures`."""

import io
import tempfile
from pathlib import Path

from PIL import Image

from browser import chromium
from editor_user import User, launched


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, launched(scratch) as process, chromium() as driver:
        user = User(driver)
        user.open(process.address, (1280, 720))
        user.click("Christmas")
        user.settle()
        user.click("Round the tree")
        user.until(lambda: user.script("return document.querySelectorAll('.paper img').length") > 3)
        user.until(lambda: user.script("return !document.querySelector('[aria-busy=true]')"))
        user.script("document.querySelector('.item[open]').scrollIntoView(); document.activeElement.blur()")
        user.until(
            lambda: user.script("return [...document.querySelectorAll('.item[open] img')].every(i => i.complete)")
        )
        shot = Image.open(io.BytesIO(driver.get_screenshot_as_png()))
    shot.convert("RGB").save(Path(__file__).parent / "pictures/editor.png", optimize=True)


if __name__ == "__main__":
    main()
