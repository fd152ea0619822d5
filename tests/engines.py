"""A player in each of Chromium, Firefox and WebKit, and a local host whose pages report what goes wrong in them."""

import contextlib
import functools
import http.server
import os
import shutil
import subprocess
import threading
from pathlib import Path

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.remote.command import Command

from browser import DESKTOP, PHONE, BasePlayer, Player, chromium, missing

KEYS = {"Enter": Keys.RETURN, "Backspace": Keys.BACKSPACE, "Tab": Keys.TAB, "Escape": Keys.ESCAPE}
KEYS |= {"ArrowLeft": Keys.LEFT, "ArrowUp": Keys.UP, "ArrowRight": Keys.RIGHT, "ArrowDown": Keys.DOWN}
# Marionette's own profile already switches off updates, telemetry and the like.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "security.fileuri.strict_origin_policy": True,  # as users have it
    "dom.w3c_touch_events.enabled": 1,
    "ui.prefersReducedMotion": 1,
    "general.smoothScroll": False,  # or a tile would move between aiming and tapping
}


class ChromiumPlayer(Player):
    def load(self, address, size=PHONE):
        super().load(address, size, fresh=False)  # as in the other browsers


class ActionsPlayer(BasePlayer):
    """Makes input events by WebDriver's actions. A subclass has `perform`, which sends them."""

    touch = False

    def gesture(self, points):
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in points)
        actions = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        pointer = "touch" if self.touch else "mouse"
        self.perform([{"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}, "actions": actions}])

    def press(self, *keys):
        actions = [{"type": way, "value": KEYS.get(key, key)} for key in keys for way in ("keyDown", "keyUp")]
        if actions:
            self.perform([{"type": "key", "id": "keyboard", "actions": actions}])


class FirefoxPlayer(ActionsPlayer):
    def __init__(self, driver):
        self.driver, self.perform, self.refresh = driver, driver.actions.perform, driver.refresh

    def load(self, address, size=PHONE):
        self.touch = size == PHONE
        self.driver.set_window_rect(width=size[0], height=size[1] + 100)  # with room for the toolbars
        self.driver.navigate(address)

    def script(self, source, *arguments):
        return self.driver.execute_script(source, arguments, sandbox=None)


class WebKitPlayer(ActionsPlayer):
    """With a mouse at any size, as WebKit's driver makes no touches."""

    def __init__(self, driver):
        self.driver, self.script, self.refresh = driver, driver.execute_script, driver.refresh

    def load(self, address, size=PHONE):
        self.driver.set_window_size(size[0], size[1] + 50)
        self.driver.get(address)

    def perform(self, actions):
        self.driver.execute(Command.W3C_ACTIONS, {"actions": actions})


def program(name):
    return shutil.which(name) or missing(f"{name} is not installed")


@contextlib.contextmanager
def in_chromium(_folder):
    with chromium() as driver:
        yield ChromiumPlayer(driver)


@contextlib.contextmanager
def in_firefox(folder):
    places = {"bin": program("firefox-esr"), "workspace": str(folder), "gecko_log": str(folder / "firefox.log")}
    driver = Marionette(port=0, app="fxdesktop", headless=True, prefs=FIREFOX_PREFERENCES, **places)
    try:
        driver.start_session()
        yield FirefoxPlayer(driver)
    finally:
        driver.cleanup()


@contextlib.contextmanager
def display():
    """A screen in memory, as WebKit cannot run without one. Xvfb prints its number when it is ready."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{DESKTOP[0]}x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextlib.contextmanager
def in_webkit(folder):
    with display() as screen:
        settings = {"DISPLAY": screen, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        settings |= {"NO_AT_BRIDGE": "1", "GIO_USE_PROXY_RESOLVER": "dummy"}
        settings |= {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=os.environ | settings)
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        options.add_argument("--enable-smooth-scrolling=false")
        with webdriver.WebKitGTK(options, service) as driver:
            yield WebKitPlayer(driver)


# Each takes an empty folder for the browser's own files, and gives a player.
ENGINES = {"chromium": in_chromium, "firefox": in_firefox, "webkit": in_webkit}


def watch(site):
    """Have each page in a folder run watch.js before its own scripts."""
    shutil.copy(Path(__file__).with_name("watch.js"), site)
    for page in site.glob("*.html"):
        page.write_bytes(page.read_bytes().replace(b"<title>", b'<script src="watch.js"></script><title>', 1))


def move_clock(player, hours):
    """On a watched page. A feed then asks for its days, and would report a failure if a reload cut that short."""
    player.script("watch.moveClock(arguments[0])", hours * 3_600_000)
    player.wait_until(lambda: not player.texts("script[src^='days.js?']"), "the feed's days")


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def served(folder, handler=QuietHandler):
    """Gives a folder's address. Each call has a port of its own, and so starts with empty storage."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(handler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, args=[0.02]).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/"
        finally:
            host.shutdown()
