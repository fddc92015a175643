#!/usr/bin/env python3
"""Drives the HTML report in Chromium, and saves screenshots: browser.py PUZZLEBOX FOLDER"""

import base64
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import unittest
import urllib.request
from pathlib import Path

PUZZLEBOX, SCREENSHOTS = (Path(argument).resolve() for argument in sys.argv[1:3])
EXAMPLES = Path(__file__).resolve().parent.parent / "puzzles"
HOSTILE = "</pre></script><img src=x onerror=\"document.title='hacked'\">"
TAB, ENTER = "\ue004", "\ue007"


class Browser:
    """Just enough of WebDriver."""

    def __init__(self):
        self.driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True)
        port = next(found[1] for line in self.driver.stdout if (found := re.search(r"successfully on port (\d+)", line)))
        threading.Thread(target=self.driver.stdout.read, daemon=True).start()
        flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
        flags += ["--disable-background-networking", "--disable-component-update"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            flags.append("--no-sandbox")
        options = {"args": flags, "binary": shutil.which("google-chrome") or shutil.which("chromium")}
        self.url = f"http://127.0.0.1:{port}/session"
        self.url += "/" + self.post("", capabilities={"alwaysMatch": {"goog:chromeOptions": options}})["sessionId"]

    def request(self, method, path, body=None):
        request = urllib.request.Request(self.url + path, body, {"Content-Type": "application/json"}, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=120) as reply:
            return json.load(reply)["value"]

    def post(self, path, **body):
        return self.request("POST", path, json.dumps(body).encode())

    def devtools(self, command, **parameters):
        return self.post("/goog/cdp/execute", cmd=command, params=parameters)

    def open(self, page, width=1100, scheme="light", scripts=True, media="screen"):
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=900, deviceScaleFactor=1, mobile=False)
        self.devtools("Emulation.setEmulatedMedia", media=media, features=[{"name": "prefers-color-scheme", "value": scheme}])
        self.devtools("Emulation.setScriptExecutionDisabled", value=not scripts)
        self.post("/url", url=page.as_uri())

    def value(self, expression):
        return self.devtools("Runtime.evaluate", expression=expression, returnByValue=True)["result"]["value"]

    def visible(self, selector):
        elements = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.value(f"{elements}.filter(e => e.checkVisibility()).map(e => e.textContent)")

    def press(self, keys):
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.post("/actions", actions=[{"type": "key", "id": "keyboard", "actions": actions}])

    def screenshot(self, name):
        (SCREENSHOTS / f"{name}.png").write_bytes(base64.b64decode(self.request("GET", "/screenshot")))

    def close(self):
        self.request("DELETE", "")
        self.driver.terminate()
        self.driver.wait()


class Report(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

        shutil.copytree(EXAMPLES / "baseball/games", cls.folder / "puzzles")
        shutil.copy(EXAMPLES / "baseball_strategy/endgame.toml", cls.folder / "puzzles")
        cls.write("puzzles/turns.toml", 'type = "turn_game"\nname = "both score"\nx = 7\ny = 14\n')
        subprocess.run([PUZZLEBOX, "accept", "--quiet"], cwd=cls.folder, check=True)
        cls.write("puzzles/turns.toml", 'type = "turn_game"\nname = "both score"\nx = 0\ny = 21\n')
        cls.write("puzzles/typo.toml", 'type = "baseball"\nclues = ["123 1S 1B", "455 0S 1B"]\n')
        cls.check = cls.report("check")

    @classmethod
    def write(cls, file, text):
        (cls.folder / file).parent.mkdir(exist_ok=True)
        (cls.folder / file).write_text(text, encoding="utf-8")

    @classmethod
    def report(cls, *arguments):
        page = cls.folder / f"{arguments[0]}.html"
        subprocess.run([PUZZLEBOX, arguments[0], "--report", page, *arguments[1:]], cwd=cls.folder, stdout=subprocess.DEVNULL)
        return page

    def statuses(self):
        return self.browser.visible("#cases .tag")

    def test_the_keyboard_opens_a_diff_filters_and_opens_a_case(self):
        self.browser.open(self.check)
        self.assertEqual(self.statuses(), ["invalid"] + ["passed"] * 5 + ["solved"])
        self.browser.screenshot("check")
        self.browser.press(TAB * 2 + ENTER)
        self.assertIn("+answer = 0", self.browser.visible(".diff .good"))
        self.browser.press(TAB + "p")
        self.assertEqual(self.statuses(), ["passed"] * 5)
        self.browser.press(TAB + "baseball_")
        self.assertEqual(self.browser.visible("#cases td.kind"), ["baseball_strategy"])
        self.browser.press(TAB + "nowhere" + ENTER)
        self.assertEqual(self.statuses(), [])

        self.browser.open(self.check, scheme="dark")
        self.browser.press(TAB * 5 + "RIDDLE" + TAB + ENTER)
        inputs, working = self.browser.visible("#cases pre")
        self.assertIn('secret = "042"', inputs)
        self.assertIn("1 secret fits: 042", working)
        self.browser.screenshot("dark")

    def test_it_can_be_read_without_javascript(self):
        self.browser.open(self.check, scripts=False)
        self.assertEqual((len(self.statuses()), self.browser.visible("#filter")), (7, []))
        self.browser.press(TAB * 4 + ENTER)
        self.assertIn("leading_zero = false", self.browser.visible("#cases pre")[0])

    def test_dark_is_for_screens_and_paper_shows_the_diffs(self):
        background = "getComputedStyle(document.body).backgroundColor"
        self.browser.open(self.check, scheme="dark")
        self.assertEqual(self.browser.value(background), "rgb(17, 21, 27)")
        self.browser.open(self.check, width=720, scheme="dark", media="print")
        self.assertEqual(self.browser.value(background), "rgb(255, 255, 255)")
        self.assertIn("-answer = 2", self.browser.visible(".diff .bad"))
        self.browser.screenshot("paper")

    def test_hostile_names_stay_text_and_fit_a_phone(self):
        name = json.dumps(HOSTILE + "야구" * 60)
        self.write("odd/<img src=x onerror=alert(1)>.toml", f"type = 'turn_game'\nname = {name}\nx = 1\ny = 0\nexpect = 5")
        self.write("odd/key.toml", f"type = 'turn_game'\n{name} = 1")
        self.write("week/<b>.py", f"import sys\nprint({HOSTILE!r})\nprint({HOSTILE!r}, file=sys.stderr)")
        self.write("week/zero.py", "print(0)")
        pages = {
            "run": self.report("run", "odd"),
            "judge": self.report("judge", "--type", "turn_game", "puzzles/turns.toml", "--", sys.executable, "week/<b>.py"),
            "grade": self.report("grade", "turn_game", "week"),
        }
        for command, page in pages.items():
            self.browser.open(page, width=375)
            self.assertEqual(self.browser.value("document.querySelectorAll('img, b').length"), 0)
            self.assertIn(HOSTILE, self.browser.value("document.body.textContent"))
            self.assertTrue(self.browser.value("document.title").startswith("puzzlebox: "))
            self.assertLessEqual(self.browser.value("document.documentElement.scrollWidth"), 375)
            self.browser.screenshot(f"phone-{command}")
        self.browser.open(pages["grade"])
        self.assertEqual(self.browser.visible("#solutions .tag"), ["wrong answer"] * 2)
        self.browser.screenshot("grade")


unittest.main(argv=sys.argv[:1])
