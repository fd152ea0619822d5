"""A player who makes random moves on a puzzle's page, and after each checks that nothing was lost or went wrong."""

import random

from browser import DESKTOP, PHONE, answers_in
from engines import move_clock

KEYS = ["Enter", "Backspace", "Escape", " ", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown", *"aeqtz7"]
# Each is a method, and how often it is chosen.
MOVES = {"answer": 7, "button": 6, "hint": 3, "tile": 2, "scribble": 2, "keys": 2, "reload": 2, "clock": 1}

# Brings one of the matches that can be seen into view, and gives its name and middle. An open dialog hides the page.
AIM = """const [selector, share] = arguments;
const dialog = [...document.querySelectorAll("dialog[open]")].pop();
const shown = [...(dialog ?? document).querySelectorAll(selector)].filter(one => one.getClientRects().length);
const chosen = shown[Math.floor(share * shown.length)];
if (!chosen) return null;
chosen.scrollIntoView({block: "nearest", inline: "nearest"});
const box = chosen.getClientRects()[0];
const within = (middle, most) => Math.max(1, Math.min(middle, most - 2));
const point = [within(box.x + box.width / 2, innerWidth), within(box.y + box.height / 2, innerHeight)];
return [chosen.id || chosen.textContent.trim(), point];"""

# In a rebuild, a word is ticked only while its letters stay where they are.
LOOK = """const texts = selector => [...document.querySelectorAll(selector)].map(one => one.textContent);
return {
    words: texts("#game:not(.fill) .done"),
    tiles: texts(".tile"),
    is_solved: texts("#game.solved").length > 0,
    faults: watch.take("faults"),
    clicked: watch.take("clicked"),
    link: watch.take("link"),
};"""


class RandomPlayer:
    def __init__(self, player, address, record, seed):
        self.player, self.address, self.record, self.rng = player, address, record, random.Random(seed)
        self.size = self.rng.choice([PHONE, DESKTOP])
        self.unanswered = answers_in(record)
        self.story = ["open"]
        player.open(address, self.size)
        self.seen = player.script(LOOK)
        assert self.seen["faults"] == []

    def move(self):
        self.player.wait_for("body:not(:has(.settling))")
        (name,) = self.rng.choices(list(MOVES), list(MOVES.values()))
        if self.player.texts("dialog[open]") and name in ("answer", "hint", "tile", "scribble"):
            name = self.rng.choice(["button", "escape"])
        self.make(name)

    def make(self, name):
        if name in ("reload", "clock"):  # a touch's click can come late
            self.check()
        self.story.append(name)
        getattr(self, name)()
        if link := self.check():
            self.story.append(link)
            self.player.load(link, self.size)
            self.player.wait_for("body:not([data-waiting]) footer")  # index.html leads on to the day
            self.player.open(self.address, self.size)
            self.check()

    def check(self):
        """Gives the link that was tapped, if any."""
        before, now = self.seen, self.player.script(LOOK)
        self.seen, story = now, ", ".join(self.story)
        assert now["faults"] == [], story
        if "erase" in now["clicked"]:  # the player was asked, and agreed
            self.unanswered = answers_in(self.record)
        else:
            assert set(before["words"]) <= set(now["words"]), story
            assert before["is_solved"] <= now["is_solved"], story
        if self.story[-1] in ("reload", "clock"):
            assert (now["words"], now["tiles"]) == (before["words"], before["tiles"]), story
        return now["link"]

    def aim(self, selector):
        aimed = self.player.script(AIM, selector, self.rng.random())
        return aimed or (None, None)

    def tap(self, selector):
        name, point = self.aim(selector)
        times = self.rng.choice([1, 1, 2])
        for _ in range(times if point else 0):
            self.story.append(f"({name})")
            self.player.drag([point])

    def answer(self):
        if self.player.texts("#controls[hidden]") or not self.unanswered:
            self.tap("#afterwards button, #controls button")
            return
        answer, way = self.rng.choice(self.unanswered), self.rng.choice(["drag", "tap"])
        self.story.append(f"({answer} by {way})")
        self.player.press("Escape")
        self.player.give(self.record, [answer], way)
        self.unanswered = [other for other in self.unanswered if other != answer]

    def button(self):
        self.tap("button:not(.tile), a[href], summary, input, textarea")

    def hint(self):
        self.tap("#hint")

    def tile(self):
        self.tap(".tile")

    def scribble(self):
        _, start = self.aim(".tile, #tray button")
        if start:
            self.player.drag([start, *self.rng.sample(self.player.middles(".tile"), 2)])

    def keys(self):
        keys = self.rng.choices(KEYS, k=4)
        self.story.append(str(keys))
        self.player.press(*keys)

    def escape(self):
        self.player.press("Escape")

    def reload(self):
        self.player.reload()

    def clock(self):
        move_clock(self.player, hours=self.rng.choice([1, 15, 24, 24 * 40]))
