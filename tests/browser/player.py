"""Somebody at a browser, who can press only what a person could."""

import json
import re
import time

import httpx
from axe_playwright_python.sync_playwright import Axe

from spacetable.core import records

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DOUBLE_TAP_SECONDS = 0.45
PATIENCE = 30_000  # only so that a broken test ends


class Player:
    def __init__(self, context, url, screen):
        self.url = url
        self.touch = screen.get("has_touch", False)
        self.faults = []
        self._tapped_at = 0
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", self._watch)
        self.page.on("console", self._watch_policy)

    def _watch(self, request):
        if not request.url.removeprefix("blob:").startswith(self.url):
            self.faults.append(f"asked for {request.url}")

    def wait(self):
        self.page.wait_for_selector("body:not(.fetching):not([aria-busy])")

    def press(self, target):
        found = self.page.locator(target).first if isinstance(target, str) else target
        folded = found.locator("xpath=ancestor::details[not(@open)]/summary")
        for each in (folded, found) if folded.count() else (found,):
            if self.touch:
                self._tap(each)
            else:
                each.click()
        self.wait()

    def _tap(self, target):
        """A quick second tap on one spot is a double tap, which the table rightly takes as one."""
        if target.get_attribute("data-moves") or target.get_attribute("data-lift"):
            time.sleep(max(0, self._tapped_at + DOUBLE_TAP_SECONDS - time.monotonic()))
        target.tap()
        self._tapped_at = time.monotonic()

    def press_button(self, name):
        self.press(self.page.get_by_role("button", name=name).first)

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    def choose_file(self, data):
        self.page.goto(self.url)
        self.page.set_input_files(
            "[type=file]", {"name": "game.json", "mimeType": "text/plain", "buffer": data}
        )

    def open(self, state):
        """Import a game, which seats a person everywhere."""
        self.choose_file(json.dumps(records.to_document(state)).encode())
        self.arrive()

    def arrive(self):
        self.page.wait_for_url(re.compile("/seats/"))
        self.wait()

    def play_on_against(self, bots):
        """From a position that is being looked back at; `bots` maps seats to levels."""
        self.page.get_by_role("link", name="Play on from here").click()
        self.page.wait_for_url(re.compile("/branch"))
        for seat, level in bots.items():
            self.press(f"[name=who-{seat}][value={level}]")
        self.page.get_by_role("button", name="Play on").click()
        self.arrive()

    def hurry_the_bots(self):
        self.press_button("Menu")
        self.press("[name=pace][value='0.0']")
        self.page.keyboard.press("Escape")

    def state(self):
        """The game as the server has it."""
        table = self.page.get_attribute("#table", "data-id")
        return records.from_document(httpx.get(f"{self.url}/api/tables/{table}/record", timeout=60).json())

    def grave_findings(self):
        """What axe calls serious or critical on this page."""
        return [
            (found["id"], [node["html"] for node in found["nodes"][:3]])
            for found in Axe().run(self.page).response["violations"]
            if found["impact"] in ("serious", "critical")
        ]

    def check_the_end_screen(self):
        state = self.state()
        shown = self.page.locator(".result .score").all_inner_texts()
        assert shown == [f"{score:,}" for score in sorted(state.scores(), reverse=True)]
        assert state.setup.players[state.winners()[0]] in self.text(".result h2")
        assert self.page.locator(".race polyline").count() == len(shown)

    def play_by_pressing(self, ways_on, whims, otherwise=None):
        """Play to the end, each time pressing one of the first kind that is open. Return how many times."""
        for presses in range(3000):
            self.page.wait_for_selector("body:not([aria-busy]) :is(.my-move:not([data-forced]), #tab-result)")
            if self.page.locator("#tab-result").count():
                return presses
            self.press_on(ways_on, whims, otherwise)
        raise AssertionError("the game does not end")

    def press_on(self, ways_on, whims, otherwise=None):
        kinds = [f":is({selector}):not([data-why])" for selector in ways_on]
        counts = self.page.evaluate(
            "kinds => kinds.map(kind => document.querySelectorAll(kind).length)", kinds
        )
        if found := next(((kind, count) for kind, count in zip(kinds, counts, strict=True) if count), None):
            self.press(self.page.locator(found[0]).nth(whims.randrange(found[1])))
        else:
            otherwise(self, whims)

    def _watch_policy(self, line):
        if "Content Security Policy" in line.text:
            self.faults.append(line.text)
