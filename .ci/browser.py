#!/usr/bin/env python3
"""Tries the HTML pages in Chromium and Firefox, and saves screenshots and prints.

Usage: browser.py PUZZLEBOX FOLDER [TEST]...
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unicodedata
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
import drivers

PUZZLEBOX, PICTURES = (Path(argument).resolve() for argument in sys.argv[1:3])
EXAMPLES = Path(__file__).resolve().parent.parent / "puzzles"
HOSTILE = "</pre></script><img src=x onerror=\"document.title='hacked'\">"
TAB, ENTER, BACKSPACE = "\ue004", "\ue007", "\ue003"
FILTER, OPEN_ALL = "#cases [name=text]", "#cases [name=open]"
PHONE = 390
PAPERS = {"a4": {"width": 21.0, "height": 29.7}, "letter": {"width": 21.59, "height": 27.94}}


def turn_games(scores):
    return "type = 'turn_game'\n" + "".join(f"[[case]]\nx = {x}\ny = {y}\n" for x, y in scores)


class Project:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp())
        unittest.addModuleCleanup(shutil.rmtree, self.folder)

    def write(self, file, text):
        (self.folder / file).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / file).write_text(text, encoding="utf-8")

    def run(self, *arguments):
        return subprocess.run([PUZZLEBOX, *arguments], cwd=self.folder, capture_output=True, text=True, check=False).stdout

    def page(self, command, *arguments, format="html"):
        self.write(f"{command}.html", self.run(command, "--format", format, *arguments))
        return self.folder / f"{command}.html"

    def commit(self):
        self.run("accept")
        for arguments in ["init -q", "add -A", "-c user.name=ci -c user.email=ci@example.com commit -qm base"]:
            subprocess.run(["git", *arguments.split()], cwd=self.folder, check=True)


def daily_page():
    project = Project()
    shutil.copytree(EXAMPLES / "baseball/games", project.folder / "puzzles")
    shutil.copy(EXAMPLES / "baseball_strategy/endgame.toml", project.folder / "puzzles")
    shutil.copy(EXAMPLES / "baseball_riddle/lock.toml", project.folder / "puzzles" / unicodedata.normalize("NFD", "자물쇠.toml"))
    turns = 'type = "turn_game"\nname = "both score"\ndescription = "from the spring contest"\n'
    project.write("puzzles/turns.toml", turns + "x = 7\ny = 14\n")
    project.run("accept")
    project.write("puzzles/turns.toml", turns + "x = 0\ny = 21\n")
    project.write("puzzles/typo.toml", 'type = "baseball"\nclues = ["123 1S 1B", "455 0S 1B"]\n')
    return project.page("check")


def review_page():
    project = Project()
    clues = ", ".join(["'123 1 1'"] * 24)
    cases = lambda last: "type = 'baseball'\n" + "".join(f"[[case]]\nname = 'game {n}'\nclues = [{clues}, '{last}']\n" for n in range(100))
    project.write("puzzles/games.toml", cases("356 1 0"))
    project.write("puzzles/gone.toml", turn_games([(4321, 5)]))
    project.commit()
    project.write("puzzles/games.toml", cases("327 2 0"))
    (project.folder / "puzzles/gone.toml").unlink()
    project.run("accept", "--prune")
    return project.page("check", "--base", "HEAD")


def crowded_page():
    project = Project()
    project.write("puzzles/many.toml", turn_games((n, 5) for n in range(20_000)))
    project.write("puzzles/zz.toml", turn_games([(7, 14)]))
    project.run("accept")
    project.write("puzzles/zz.toml", turn_games([(0, 21)]))
    return project.page("check")


def odd_pages():
    project, name = Project(), json.dumps(HOSTILE + "야구" * 60)
    project.write("odd/<img src=x onerror=alert(1)>.toml", f"type = 'turn_game'\nname = {name}\nx = 1\ny = 0\nexpect = 5")
    project.write("odd/key.toml", f"type = 'turn_game'\n{name} = 1")
    project.write("a.toml", turn_games([(7, 14)]))
    project.write("week/<b>.py", f"import sys\nprint({HOSTILE!r})\nprint({HOSTILE!r}, file=sys.stderr)")
    project.write("week/nine.py", "def solution(x, y): return 9")
    project.write("week/overflows_on_large_totals.py", "def solution(x, y): return 1234567")
    project.write("b.toml", turn_games([(999_999_500_000, 999_999_500_000)]))
    return {
        "run": project.page("run", "odd"),
        "judge": project.page("judge", "--type", "turn_game", "a.toml", "--", sys.executable, "week/<b>.py"),
        "grade": project.page("grade", "turn_game", "week", "--cases", "a.toml", "--cases", "b.toml"),
    }


def setUpModule():
    PICTURES.mkdir(parents=True, exist_ok=True)
    strategy, riddles = Project(), Project()
    strategy.write("puzzles/a.toml", "type = 'baseball_strategy'\nshow = 504")
    riddles.write("puzzles/a.toml", riddles.run("generate", "baseball_riddle", "--count", "20"))
    strategy.write("mastermind.toml", "type = 'baseball_strategy'\nlength = 4\ndigits = 'RGBYOP'\nrepeats = true\nshow = 1296")
    long_riddles = Project()
    for length in [4, 5]:
        long_riddles.write(f"puzzles/{length}.toml", riddles.run("generate", "baseball_riddle", "--count", "4", "--set", f"length={length}", "direct=true"))
    shutil.copy(EXAMPLES / "baseball/sample.toml", long_riddles.folder / "puzzles")
    mastermind = strategy.page("run", "mastermind.toml").rename(strategy.folder / "mastermind.html")
    strategy.write("many.toml", "type = 'baseball'\nlength = 7\ndigits = '0123456789'\nrepeats = true\nclues = []\nshow = 0")
    long_numbers = strategy.page("run", "many.toml").rename(strategy.folder / "many.html")
    Pages.pages = {
        "long numbers": long_numbers,
        "mastermind": mastermind, "long riddles": long_riddles.page("run", format="worksheet"),
        "daily": daily_page(), "review": review_page(), "crowded": crowded_page(), **odd_pages(),
        "tree": strategy.page("run"), "worksheet": riddles.page("run", format="worksheet"),
    }


class Pages:
    """What every browser must do."""

    @classmethod
    def setUpClass(cls):
        cls.browser = cls.start()
        cls.addClassCleanup(cls.browser.close)

    def open(self, page, **how):
        self.browser.open(self.pages[page], **how)

    def picture(self, name):
        return PICTURES / f"{self.start.__name__.lower()}-{name}"

    def statuses(self):
        return self.browser.visible("#cases .tag")

    def found_by(self, text):
        self.open("daily")
        self.browser.press(text, on=FILTER)
        return self.browser.visible("#cases .place")

    def test_the_keyboard_filters_and_opens_cases(self):
        self.open("daily")
        self.browser.screenshot(self.picture("daily.png"))
        self.assertEqual(sorted(self.statuses()), ["invalid"] + ["passed"] * 6 + ["solved"])
        self.browser.press("p", on="#cases [name=status]")
        self.assertEqual(self.statuses(), ["passed"] * 6)
        self.browser.press(TAB + "baseball_s" + TAB * 3 + ENTER)
        self.assertEqual(self.browser.visible("#cases .cells [title=Kind]"), ["baseball_strategy"])
        self.assertEqual(len(self.browser.visible("#cases .working")), 1)

    def test_open_all_opens_and_closes(self):
        self.open("daily")
        for opened in [7, 0]:
            self.browser.press(ENTER, on=OPEN_ALL)
            self.assertEqual(len(self.browser.visible("#cases .working")), opened)

    def test_a_print_has_the_inputs_and_says_that_it_is_filtered(self):
        self.found_by("spring")
        text = "".join(self.browser.print(self.picture("filtered.pdf")))
        cases = text[text.index("Filtered by “spring”: 1 of 8 cases."):]
        self.assertIn("y = 21", cases)
        self.assertIn("Working", cases)
        self.assertNotIn("endgame", cases)

    def test_the_filter_finds_what_a_reader_would(self):
        self.assertEqual(len(self.found_by("자물쇠")), 1)
        self.assertEqual(self.found_by("inputs"), [])
        self.assertIn("turns.toml", self.found_by("spring contest")[0])
        self.browser.press(TAB * 2 + ENTER)
        self.assertIn("from the spring contest", self.browser.visible("#cases .more")[0])

    def test_after_back_the_table_is_as_its_fields_say(self):
        self.found_by("spring")
        self.browser.send("Navigate", url=self.pages["run"].as_uri())
        self.browser.send("Back")
        deadline = time.monotonic() + 20
        while self.statuses() != ["solved"] and time.monotonic() < deadline:
            time.sleep(0.1)
        self.assertEqual(self.statuses(), ["solved"])
        self.assertEqual(self.browser.value(f"document.querySelector('{FILTER}').value"), "spring")

    def test_a_crowded_page_keeps_the_changed_case_and_says_what_it_did_not_search(self):
        self.open("crowded")
        self.browser.press("zz.", on=FILTER)
        self.assertEqual(self.statuses(), ["solved"])
        self.assertIn("more are not on this page, and were not searched", self.browser.visible(".shown")[0])
        self.browser.press(BACKSPACE * 3)
        self.assertEqual(self.browser.value("document.querySelectorAll('.row[hidden]').length"), 0)

    def test_each_change_opens_to_its_own_marked_diff(self):
        self.open("review")
        self.browser.press(ENTER, on="#changes .row:last-child summary")
        self.browser.screenshot(self.picture("review.png"))
        self.assertIn("327", "".join(self.browser.visible("#changes .good mark")))
        rows = self.browser.value("[...document.querySelectorAll('#changes details.row')].map(row => row.querySelector('.diff').textContent)")
        self.assertEqual(sum("327" in diff for diff in rows), 100)
        self.assertEqual(sum("4321" in diff for diff in rows), 1)

    def test_hostile_names_stay_text_and_fit_a_phone(self):
        for command in ["run", "judge", "grade"]:
            self.open(command, width=PHONE)
            self.assertEqual(self.browser.value("document.querySelectorAll('img, b').length"), 0)
            self.assertIn(HOSTILE, self.browser.value("document.body.textContent"))
            self.assertTrue(self.browser.value("document.title").startswith("puzzlebox: "))
            self.assertLessEqual(self.browser.value("document.documentElement.scrollWidth"), self.browser.value("innerWidth"))
            self.browser.screenshot(self.picture(f"phone-{command}.png"))

    def test_a_grade_shows_both_answers_on_a_phone_and_opens_to_the_full_width(self):
        self.open("grade", width=PHONE)
        self.assertEqual(self.browser.visible(".cells [title=Output]")[1], "9")
        self.assertEqual(len(self.browser.visible(".cells [title=Expected]")), 3)
        self.browser.press(ENTER, on="#solutions summary")
        self.assertGreater(self.browser.width(".more pre"), 0.85 * self.browser.value("innerWidth"))
        self.open("grade")
        self.browser.screenshot(self.picture("grade.png"))
        self.open("judge")
        self.assertEqual(self.browser.visible("#cases .titles .value"), ["Expected", "Output"])

    def test_a_closed_solution_takes_at_most_two_lines_at_740_pixels(self):
        self.open("grade", width=740)
        self.browser.screenshot(self.picture("grade-740.png"))
        heights = "[...document.querySelectorAll('#solutions .cells%s')].map(one => one.offsetHeight)"
        self.assertLess(max(self.browser.value(heights % "")), 70)
        self.assertLess(max(self.browser.value(heights % " > *")), 30)

    def test_a_number_stays_on_one_line_in_print_and_on_a_phone(self):
        self.open("long numbers", width=PHONE)
        self.assertEqual(self.browser.value("Math.max(...[...document.querySelectorAll('.n')].map(one => one.getClientRects().length))"), 1)
        row = "".join(self.browser.print(self.picture("long-numbers.pdf"))).split("Inputs")[0]
        self.assertIn("10000000", row.split())

    def test_a_strategy_folds_and_prints_whole(self):
        self.open("tree")
        self.assertEqual(len(self.browser.visible(".tree div")), 8)
        self.browser.press(ENTER, on=".tree summary")
        self.assertGreater(len(self.browser.visible(".tree div")), 8)
        self.browser.screenshot(self.picture("tree.png"))
        pages = self.browser.print(self.picture("tree.pdf"))
        self.assertEqual("".join(pages).count("→") - "".join(pages).count("goes on:") - 1, self.browser.value("document.querySelectorAll('.tree div').length"))
        self.assertLessEqual(len(pages), 5)

    def test_no_line_of_masterminds_tree_wraps_on_a_phone_or_in_print(self):
        self.open("mastermind", width=PHONE)
        self.browser.press(ENTER, on="#cases [name=open]")
        heights = "[...document.querySelectorAll('.tree %s')].map(one => one.offsetHeight)"
        self.assertLess(max(self.browser.value(heights % "div")), 25)
        self.assertGreaterEqual(min(self.browser.value(heights % "summary")), 40)
        self.browser.screenshot(self.picture("phone-tree.png"))
        printed = "".join(self.browser.print(self.picture("mastermind.pdf")))
        whole_lines = re.findall(r"\dS +\dB +→ +[A-Z]{4} +\(\d+\)", printed)
        self.assertEqual(len(whole_lines) - printed.count("goes on:"), len(self.browser.value(heights % "div")))
        # A column begins with a reply to the first guess, or says which one goes on.
        for top in self.browser.value("[...document.querySelectorAll('.columns p')].map(one => one.textContent.split('\\n')[0])"):
            self.assertRegex(top, r"^  \dS")

    def test_each_page_of_questions_stands_alone_and_no_answer_is_on_its_back(self):
        for paper, size in PAPERS.items():
            self.open("worksheet")
            pages = self.browser.print(self.picture(f"worksheet-{paper}.pdf"), size)
            first = next(number for number, page in enumerate(pages) if page.lstrip().startswith("Answers"))
            *questions, spare = pages[:first]
            self.assertIn("Example:", questions[0])
            for page in questions:
                self.assertRegex(page, r"(?s)Name.*3 different digits from 0 to 9.*The code is")
                self.assertEqual(len(re.findall(r"5 *6 *7 *8 *9", page)), page.count("The code is") - 1)
            self.assertEqual(sum(page.count("The code is") - 1 for page in questions), 20)
            self.assertNotIn("code", spare)
            self.assertNotIn("So the code", "".join(questions))
            self.assertEqual("".join(pages[first:]).count("So the code"), 20)

    def test_a_line_and_a_gap_part_the_clues_of_long_codes(self):
        self.open("long riddles")
        pages = self.browser.print(self.picture("worksheet-long.pdf"), PAPERS["a4"])
        self.assertNotIn("5 different", pages[0])
        self.assertEqual(len(re.findall(r"5 *6 *7 *8 *9\n", "".join(pages[1:]))), 5)
        gaps = self.browser.value("""[...document.querySelectorAll('.card li + li')].map(clue =>
            clue.lastChild.getBoundingClientRect().top - clue.previousSibling.lastChild.getBoundingClientRect().bottom)""")
        self.assertGreater(min(gaps), 7)
        self.assertNotEqual(self.browser.value("getComputedStyle(document.querySelector('.card li')).borderBottomStyle"), "none")


class InFirefox(Pages, unittest.TestCase):
    start = drivers.Firefox


class InChromium(Pages, unittest.TestCase):
    start = drivers.Chromium

    def test_it_can_be_read_without_javascript(self):
        self.browser.emulate("setScriptExecutionDisabled", value=True)
        self.open("daily")
        self.browser.emulate("setScriptExecutionDisabled", value=False)
        self.assertEqual((len(self.statuses()), self.browser.visible("form")), (8, []))
        self.browser.press(ENTER, on="#cases summary")
        self.assertEqual(len(self.browser.visible("#cases .more")), 1)

    def test_dark_is_for_screens_only(self):
        self.addCleanup(self.browser.emulate, "setEmulatedMedia", media="", features=[])
        for media, colour in [("print", "rgb(255, 255, 255)"), ("screen", "rgb(17, 21, 27)")]:
            self.browser.emulate("setEmulatedMedia", media=media, features=[{"name": "prefers-color-scheme", "value": "dark"}])
            self.open("daily")
            self.assertEqual(self.browser.value("getComputedStyle(document.body).backgroundColor"), colour)
        self.browser.screenshot(self.picture("dark.png"))


unittest.main(argv=sys.argv[:1] + sys.argv[3:])
