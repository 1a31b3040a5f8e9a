"""Opens the pages that shisen writes in Chromium, and clicks through them.

Usage: SHISEN=build/release/shisen python3 tests/system/pages_test.py
"""

import faulthandler
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from browser import Browser

SHISEN = os.path.abspath(os.environ["SHISEN"])
STORED = Path(__file__).resolve().parent.parent / "cases" / "stored"
EVIL = "</script><img src=x onerror=document.title='owned'>"


class Pages(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.report = b""
        # A browser that never answers must not hang the run.
        faulthandler.dump_traceback_later(900, exit=True)
        self.browser = Browser(self.folder)
        self.addCleanup(self.browser.close)

    def write_page(self, *arguments, text=""):
        self.report = subprocess.run([SHISEN, *arguments, "--html", "page.html"],
                                     input=text.encode(), cwd=self.folder,
                                     stdout=subprocess.PIPE, check=False).stdout

    def evaluate(self, script):
        self.assertTrue((self.folder / "page.html").exists(), self.report.decode(errors="replace"))
        self.browser.open(self.folder / "page.html")
        return self.browser.evaluate(script)

    def save_chart(self, number, before=""):
        """Clicks its button, opens the file alone, and returns its name and its texts."""
        self.evaluate(before)
        saved = self.folder / self.browser.download(f"all('.save')[{number}].click()")
        self.assertNotRegex(saved.read_text(), r"NaN|undefined|var\(|<(script|style|img|image)")
        self.browser.open(saved)
        self.assertEqual(self.browser.evaluate("""
            const whole = document.documentElement.getBoundingClientRect();
            return all('text, polyline, circle').filter(each => {
                const box = each.getBoundingClientRect();
                return box.left < 0 || box.top < 0 ||
                       box.right > whole.right || box.bottom > whole.bottom;
            }).length"""), 0)
        root = ElementTree.parse(saved).getroot()
        saved.unlink()
        return saved.name, [each.text for each in root.iter("{http://www.w3.org/2000/svg}text")]

    def assert_saved_with(self, number, *words):
        texts = self.save_chart(number)[1]
        self.assertEqual([word for word in words if word not in texts], [], texts)

    def test_a_folder_has_a_link_to_each_report(self):
        (self.folder / "all").mkdir()
        for name, text in (("<b>.py", "def solution(m, n, board): return ''"), ("none.py", "")):
            (self.folder / "all" / name).write_text(text)
        self.write_page("check", "all")
        seen = self.evaluate("""
            return all('td a').map(link => {
                const report = document.getElementById(link.hash.slice(1));
                return [report.firstChild.textContent, report.querySelectorAll('.board').length];
            });""")
        self.assertEqual(seen, [["FAIL: all/<b>.py", 1], ["ERROR: all/none.py", 0]])

    def test_solve_steps_through_the_moves(self):
        self.write_page("solve", text="DBA/C*A/CDB")
        seen = self.evaluate("""
            const look = () => [all('.tile').length, text('.status')];
            const seen = [look()];
            for (let i = 0; i < 5; i++) all('.next')[0].click();
            seen.push(look());
            all('.back')[0].click();
            return [...seen, look()];""")
        self.assertEqual(seen, [
            [8, "Move 1 of 4: A, (1,3) to (2,3)"],
            [0, "The board is cleared."],
            [2, "Move 4 of 4: D, (1,1) to (3,2) by way of (3,1)"]])

    def test_a_stuck_board_shows_its_blockers(self):
        self.write_page("solve", text="AB/BA")
        self.assertEqual(self.evaluate("return all('.blocker').length"), 4)

    def test_the_fix_is_shown_as_code_in_the_language_asked_for(self):
        self.write_page("check", STORED.parents[2] / "examples" / "wrong.cpp", "--plan=quick",
                        "--fix-time=3000", "--lang=ko")
        language, added, button, facts = self.evaluate(
            "return [document.documentElement.lang, text('pre .good'), text('.next'), text('dl')]")
        self.assertEqual([language, button], ["ko", "다음"])
        self.assertIn("by_way_of({b.row, a.col})", added)
        self.assertIn("정답", facts)

    def test_what_a_solution_returned_stays_text(self):
        (self.folder / "evil.py").write_text(
            f"def solution(m, n, board):\n    return {EVIL!r}\n")
        self.write_page("check", "evil.py", "--fix-time=0")
        images, shown = self.evaluate(
            "return [all('img').length, text('dl')]")
        self.assertEqual(images, 0)
        self.assertIn(EVIL, shown)

    def write_history_page(self, url, times=(1e-6,) * 4 + (2e-6,) * 4):
        record = json.loads(
            (STORED / "history-1.jsonl").read_text().splitlines()[0])
        lines = []
        for number, seconds in enumerate(times):
            record["results"][0].update(
                solution=EVIL, subject=EVIL, commit=str(number),
                url=url + str(number),
                samples=[seconds])
            lines.append(json.dumps(record))
        (self.folder / "history").write_text("\n".join(lines))
        self.write_page("report", "history")

    def test_a_report_draws_trends_and_keeps_subjects_text(self):
        self.write_history_page("javascript:")
        active, marks, row, overflows = self.evaluate("""return [
            all('img, a').length, all('.mark').length, text('table'),
            document.documentElement.scrollWidth > innerWidth]""")
        self.assertEqual([active, marks, overflows], [0, 1, False])
        self.assertEqual(row.count(EVIL), 2)

    def test_a_report_links_its_regressions_zooms_and_hides_series(self):
        self.write_history_page("https://example.org/")
        seen = self.evaluate("""
            const dots = () => all('.chart')[0].querySelectorAll('circle').length;
            const seen = [all('a')[0].href, dots()];
            const box = all('.chart')[0].getBoundingClientRect();
            for (const [type, share] of [['pointerdown', 0.55], ['pointerup', 1]]) {
              all('.chart')[0].dispatchEvent(new PointerEvent(
                  type, {clientX: box.left + share * box.width, bubbles: true}));
            }
            seen.push(dots());
            all('.reset')[0].click();
            seen.push(dots());
            all('.legend button')[0].click();
            return [...seen, dots()];""")
        self.assertEqual(seen, ["https://example.org/4", 8, 4, 8, 0])

    def test_a_comparison_shows_few_samples_as_dots_and_many_as_curves(self):
        look = """return [
            ...['circle', 'polygon'].map(tag => all('.chart')[0].querySelectorAll(tag).length),
            all('.chart').some(each => each.innerHTML.includes('NaN'))]"""
        results = json.loads((STORED / "results-1.json").read_text())
        for copies, expected in ((1, [10, 0, False]), (6, [0, 2, False])):
            more = {**results, "benchmarks": results["benchmarks"] * copies}
            (self.folder / "r.json").write_text(json.dumps(more))
            self.write_page("compare", "r.json", "r.json")
            self.assertEqual(self.evaluate(look), expected)

    def test_equal_ratios_are_equal_steps_in_a_history(self):
        self.write_history_page("", [8e-6] * 4 + [4e-6] * 4 + [2e-6] * 4)
        heights = self.evaluate("return all('.chart circle').map(each => +each.getAttribute('cy'))")
        self.assertAlmostEqual(heights[4] - heights[0], heights[8] - heights[4], places=3)

    def test_growth_is_drawn_on_two_log_axes(self):
        self.write_page("bench", "bitmask", "--rows", "4,8,16", "--pairs", "2", "--samples", "2")
        lines, places, has_nan = self.evaluate("""return [
            all('polyline').length, all('.chart circle').map(each => +each.getAttribute('cx')),
            all('.chart')[0].innerHTML.includes('NaN')]""")
        self.assertEqual([lines, has_nan], [3, False])
        self.assertAlmostEqual(places[1] - places[0], places[2] - places[1], places=3)

    def test_a_sweep_shows_the_share_once_and_no_line_hides_another(self):
        sweep = ["study", "sweep", "--rows", "8:26:2", "--count", "20", "--seed", "1", "--checks"]
        look = """return [
            all('.chart')[0].querySelectorAll('polyline').length,
            all('.chart rect').length,
            all('.legend button').some(each => /ordered-map, restart/.test(each.innerText)),
            all('.chart').some(each => each.innerHTML.includes('NaN'))]"""
        self.write_page(*sweep, "--wall-share", "0,0.1")
        self.assertEqual(self.evaluate(look), [2, 0, True, False])
        self.write_page(*sweep, "--wall-share", "0:0.08:0.01")
        self.assertEqual(self.evaluate(look)[1], 90)

    def test_a_saved_chart_stands_alone_and_is_what_was_shown(self):
        self.write_page("study", "sweep", "--rows=10:20:2", "--bends=1,2", "--count=9", "--seed=1")
        self.assertEqual(self.evaluate("return all('.chart, .save').length"), 4)
        name, texts = self.save_chart(0, before="all('.legend button')[0].click()")
        self.assertEqual(name, "solvable-share-with-95-intervals.svg")
        self.assertEqual([text for text in texts if not text[0].isdigit()], [
            "Solvable share, with 95% intervals", "Side of the board", "Solvable boards",
            "bends 2"])
        self.assertEqual(self.browser.evaluate(
            "return all('polyline').map(each => getComputedStyle(each).stroke)"),
            ["rgb(232, 113, 10)"])

    def test_every_kind_of_chart_can_be_saved(self):
        self.write_page("study", "sweep", "--rows=8:26:2", "--walls=0:8", "--count=5", "--checks")
        self.assert_saved_with(1, "Mean path checks per board", "bitmask")
        self.assert_saved_with(2, "Side of the board", "Walls", "50% solvable")
        self.write_page("orders", text="AB/AB\nABBA")
        self.assert_saved_with(1, "Orders that clear the board", "1x4, 2 pairs")
        self.write_page("bench", "bitmask", "--rows", "4,8", "--pairs", "2", "--samples", "2")
        self.assert_saved_with(0, "Time per board", "Side of the board", "bitmask")
        self.write_page("compare", STORED / "results-1.json", STORED / "results-1.json")
        self.assert_saved_with(0, "Time per board", "Samples, from first to last", "old", "new")
        self.write_history_page("")
        self.assert_saved_with(0, f"{EVIL}: time", "Commit", "Change from the start")

    def test_a_mean_of_one_board_shows_that_it_may_be_anything(self):
        self.write_page("study", "sweep", "--rows=30", "--count=1", "--seed=1")
        note, height = self.evaluate("""const chart = all('.chart')[1];
            return [chart.querySelector('circle').textContent,
                    chart.querySelector('.whiskers').getBBox().height]""")
        self.assertRegex(note, r"\(1 to 26\)\n.*from 1 board")
        self.assertGreater(height, 100)

    def test_orders_draws_the_share_of_boards_at_each_depth(self):
        self.write_page("orders", text="AB/AB\nAA/BB\nAB/BA\nABBA\nABC/ABC\nABCCBA")
        notes = self.evaluate("""
            return [...all('.chart')[0].querySelectorAll('circle')].map(dot => dot.textContent)""")
        self.assertEqual(notes, ["1x4, 2 pairs: 1 of 1 board", "1x6, 3 pairs: 1 of 1 board",
                                 "2x2, 2 pairs: 2 of 2 boards", "2x3, 3 pairs: 1 of 1 board"])
        self.write_page("orders", text="AB/BA")
        self.assertEqual(self.evaluate("return [all('.chart').length, all('td')[2].textContent]"),
                         [0, "0% (0 to 100)"])

    def test_tiles_fall_in_a_replay(self):
        self.write_page("solve", "--gravity", text="FTT/HHF")
        self.assertEqual(self.evaluate("""
            all('.next')[0].click();
            return all('.tile').map(each => each.textContent + each.getAttribute('transform')[14]);
            """), ["F1", "F1", "T0", "T1"])


if __name__ == "__main__":
    unittest.main()
