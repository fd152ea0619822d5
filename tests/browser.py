"""Debian's Chromium, and a player who uses the site through real touch, mouse and key events."""

import os
import shutil
from itertools import pairwise

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from conftest import ROOT
from puzzlemill.grids.grid import paths_of

PHONE, DESKTOP = (360, 640), (1280, 800)
PATIENCE = 60  # seconds, which only a failing test spends
KEY_CODES = {"Enter": 13, "Backspace": 8, "Tab": 9, "Escape": 27, " ": 32}
KEY_CODES |= {"ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}


def missing(reason):
    """CI installs every tool, so there a test may not be skipped for want of one."""
    if os.environ.get("PUZZLEMILL_NO_SKIPS"):
        pytest.fail(reason)
    pytest.skip(reason)


def chromium():
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not program or not driver:
        missing("chromium and chromedriver are not installed")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    flags += " disable-component-update disable-sync disable-dev-shm-usage hide-scrollbars"
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags += " no-sandbox"
    for flag in flags.split():
        options.add_argument(f"--{flag}")
    browser = webdriver.Chrome(options, webdriver.ChromeService(driver))
    browser.set_script_timeout(5 * PATIENCE)  # axe-core takes long on a busy machine
    return browser


def stop_clock(driver, time):
    """In Chromium's page and all later ones, until the script that is returned is removed."""
    source = f"Date.now = () => Date.parse('{time}')"
    script = driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": source})
    driver.execute_script(source)  # last, as the page may then move on to a new day
    return script


def axe_source():
    path = ROOT / "node_modules/axe-core/axe.min.js"
    if not path.exists():
        missing("axe-core is not installed: run npm install")
    return path.read_text(encoding="utf-8")


def path_in(record, word):
    planted = {entry["word"]: entry["path"] for entry in record["planted"]}
    return [tuple(cell) for cell in planted.get(word) or next(paths_of(word, record["grid"]))]


def blanks_in(record):
    cells = [(row, column) for row, tiles in enumerate(record["grid"]) for column, tile in enumerate(tiles) if tile]
    return [cell for cell in cells if list(cell) not in record["given"]]


def answers_in(record):
    """What a player must give to finish: cells in a rebuild, and otherwise words."""
    if record["kind"] == "rebuild":
        return blanks_in(record)
    return record["hidden"] or record["common"]


class BasePlayer:
    """What a player does in any browser. A subclass has `load`, `refresh`, `script`, `gesture` and `press`."""

    def wait_for_frames(self):
        """A touch's click, a scroll and the grid's fitting all come after their cause, but before the second frame."""
        self.script("return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done())))")

    def open(self, *arguments, **options):
        self.load(*arguments, **options)
        self.wait_for_frames()

    def reload(self):
        self.refresh()
        self.wait_for_frames()

    def drag(self, points):
        """By finger on a phone, and by mouse on a desktop. One point is a tap."""
        self.gesture(points)
        self.wait_for_frames()

    def figures(self):
        """Of the result, once it is on show."""
        self.wait_for("#result[open]")
        return dict(zip(self.texts("#figures dt"), self.texts("#figures dd"), strict=True))

    def texts(self, selector):
        return self.script("return [...document.querySelectorAll(arguments[0])].map(one => one.innerText)", selector)

    def text(self, selector):
        return self.texts(selector)[0]

    def wait_for(self, selector):
        self.wait_until(lambda: self.texts(selector), selector)

    def wait_until(self, condition, what):
        return WebDriverWait(self, PATIENCE, 0.02).until(lambda _: condition(), f"Waited for {what}")

    def middles(self, selector):
        """Of each match, once the first is in view."""
        return self.script(
            """const all = [...document.querySelectorAll(arguments[0])];
            all[0].closest("#board, :not(.tile)").scrollIntoView({block: "nearest"});
            return all.map(one => one.getBoundingClientRect()).map(b => [b.x + b.width / 2, b.y + b.height / 2])""",
            selector,
        )

    def tiles(self, record):
        cells = [(row, column) for row, tiles in enumerate(record["grid"]) for column, tile in enumerate(tiles) if tile]
        return dict(zip(cells, self.middles(".tile"), strict=True))

    def tap(self, selector):
        self.wait_for("body:not(:has(.settling))")  # a dialog takes no tap as it opens
        self.drag(self.middles(selector)[:1])

    def follow(self, selector):
        """Tap a link, after which the page may draw no more frames."""
        self.gesture(self.middles(selector)[:1])

    def type(self, word):
        self.press(*word.lower(), "Enter")
        return self.text("#message")

    def walk(self, start, end):
        """With the arrow keys, on a full rectangle."""
        down, across = end[0] - start[0], end[1] - start[1]
        self.press(*["ArrowDown" if down > 0 else "ArrowUp"] * abs(down))
        self.press(*["ArrowRight" if across > 0 else "ArrowLeft"] * abs(across))

    def play_on(self, way):
        if way == "type":
            self.press("Escape")
        else:
            self.tap("#play-on")

    def find(self, record, words, way):
        tiles = self.tiles(record)
        for word in words:
            if self.texts("#result[open]"):  # a goal on the way
                self.play_on(way)
            points = [tiles[cell] for cell in path_in(record, word)]
            if way == "type":
                self.press(*word.lower(), "Enter")
            elif way == "drag":
                self.drag(points)
            else:
                for point in (*points, points[-1]):
                    self.drag([point])

    def loop(self, record, words, way):
        """In a word search, by each word's two ends."""
        for word in words:
            first, *_, last = path_in(record, word)
            if way == "type":  # a letter goes to a tile that has it
                self.press(word[0].lower())
                here = int(self.script("return document.activeElement.dataset.cell"))
                self.walk(divmod(here, len(record["grid"][0])), first)
                self.press(" ")
                self.walk(first, last)
                self.press("Enter")
                continue
            tiles = self.tiles(record)
            if way == "drag":
                self.drag([tiles[first], tiles[last]])
            else:  # from the wrong end, which is as good
                self.drag([tiles[last]])
                self.drag([tiles[first]])

    def place(self, record, cells, way):
        if way == "type":  # the first key lands on the first blank
            for before, cell in pairwise([cells[0], *cells]):
                self.walk(before, cell)
                self.press(record["grid"][cell[0]][cell[1]][0].lower())
            return
        for row, column in cells:
            (letter,) = self.middles(f"#tray [data-letter='{record['grid'][row][column]}']")
            tile = self.tiles(record)[row, column]
            if way == "drag":
                self.drag([letter, tile])
            else:
                for point in (tile, letter) if row % 2 else (letter, tile):
                    self.drag([point])

    def give(self, record, answers, way):
        {"rebuild": self.place, "search": self.loop}.get(record["kind"], self.find)(record, answers, way)

    def play(self, record, way, part=slice(None)):
        if record["kind"] == "rebuild":
            self.place(record, blanks_in(record)[part], way)
        else:
            self.find(record, record["common" if record["kind"] == "hunt" else "hidden"][part], way)


class Player(BasePlayer):
    """In Chromium, which can also emulate a phone and its owner's preferences."""

    def __init__(self, driver):
        self.driver, self.send, self.script = driver, driver.execute_cdp_cmd, driver.execute_script
        self.refresh = driver.refresh

    def load(self, path, size=PHONE, scheme="light", fresh=True, motion="reduce"):
        self.touch = size == PHONE
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": self.touch}
        self.send("Emulation.setDeviceMetricsOverride", metrics)
        self.send("Emulation.setTouchEmulationEnabled", {"enabled": self.touch})
        self.prefer(scheme, motion)
        if fresh and self.driver.current_url.startswith("file:"):
            self.script("localStorage.clear()")
        self.driver.get(path if isinstance(path, str) else path.as_uri())

    def prefer(self, scheme, motion="reduce"):
        wishes = {"prefers-color-scheme": scheme, "prefers-reduced-motion": motion}
        self.send("Emulation.setEmulatedMedia", {"features": [{"name": k, "value": v} for k, v in wishes.items()]})

    def check_access(self, axe):
        """On a phone: axe-core finds nothing, light or dark, and the page does not scroll sideways."""
        assert self.script("return document.documentElement.scrollWidth <= arguments[0]", PHONE[0])
        if self.script("return !window.axe"):
            self.script(axe)
        for scheme, rules in (("light", {}), ("dark", {"runOnly": ["cat.color"]})):  # only colours differ
            self.prefer(scheme)
            options = {"preload": False, "resultTypes": ["violations"], **rules}
            faults = self.script("return axe.run(arguments[0]).then(found => found.violations)", options)
            assert [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in faults] == [], scheme

    def swipe(self, points):
        """Scroll by finger. What is let go while moving glides on, for longer on a faster machine."""
        self.wait_for_frames()
        self.script("window.isAtRest = false; addEventListener('scrollend', () => (isAtRest = true), true)")
        self.drag(points)
        self.wait_until(lambda: self.script("return isAtRest"), "the swipe to come to rest")

    def gesture(self, points):
        steps = [("touchStart", "mousePressed", points[0])]
        steps += [("touchMove", "mouseMoved", point) for point in points[1:]]
        for touch, mouse, (x, y) in [*steps, ("touchEnd", "mouseReleased", points[-1])]:
            if self.touch:
                fingers = [] if touch == "touchEnd" else [{"x": x, "y": y}]
                self.send("Input.dispatchTouchEvent", {"type": touch, "touchPoints": fingers})
            else:
                self.send(
                    "Input.dispatchMouseEvent", {"type": mouse, "x": x, "y": y, "button": "left", "clickCount": 1}
                )

    def press(self, *keys):
        for key in keys:
            event = {"key": key, "windowsVirtualKeyCode": KEY_CODES.get(key, ord(key[0].upper()))}
            text = key if len(key) == 1 else {"Enter": "\r"}.get(key, "")
            self.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": text, **event})
            if key == " ":  # a button takes Space as it comes up
                self.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})
