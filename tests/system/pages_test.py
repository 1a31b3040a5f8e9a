"""Opens the pages that shisen writes in Chromium, and clicks through them.

Usage: SHISEN=build/release/shisen python3 tests/system/pages_test.py
"""

import html
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SHISEN = os.path.abspath(os.environ["SHISEN"])
STORED = Path(__file__).resolve().parent.parent / "cases" / "stored"
EVIL = "</script><img src=x onerror=document.title='owned'>"
CHROMIUM = [
    "chromium", "--headless", "--disable-gpu", "--disable-quic",
    "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--dump-dom",
] + (["--no-sandbox"] if os.geteuid() == 0 else [])


class Pages(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.report = b""

    def write_page(self, *arguments, text=""):
        self.report = subprocess.run([SHISEN, *arguments, "--html", "page.html"],
                                     input=text.encode(), cwd=self.folder,
                                     stdout=subprocess.PIPE, check=False).stdout

    def evaluate(self, script):
        """Runs the body of a function on the page, in a narrow window."""
        page = self.folder / "driven.html"
        page.write_text((self.folder / "page.html").read_text() + f"""<script>
            const all = query => [...document.querySelectorAll(query)];
            const text = query => all(query)[0].textContent;
            const value = JSON.stringify((() => {{ {script} }})());
            document.body.append(html('output', {{}}, value));</script>""")
        dom = subprocess.run(
            [*CHROMIUM, f"--user-data-dir={self.folder / 'profile'}",
             "--window-size=500,800", page.as_uri()],
            capture_output=True, text=True, check=True, timeout=120).stdout
        found = re.search("<output>(.*)</output>", dom)
        self.assertTrue(found, self.report.decode(errors="replace"))
        return json.loads(html.unescape(found.group(1)))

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
        sweep = ["study", "sweep", "--rows", "8:26:2", "--count", "20", "--seed", "1"]
        look = """return [
            all('.chart')[0].querySelectorAll('polyline').length,
            all('.chart rect').length,
            all('.legend button').some(each => /ordered-map, restart/.test(each.innerText)),
            all('.chart').some(each => each.innerHTML.includes('NaN'))]"""
        self.write_page(*sweep, "--wall-share", "0,0.1")
        self.assertEqual(self.evaluate(look), [2, 0, True, False])
        self.write_page(*sweep, "--wall-share", "0:0.08:0.01")
        self.assertEqual(self.evaluate(look)[1], 90)

    def test_tiles_fall_in_a_replay(self):
        self.write_page("solve", "--gravity", text="FTT/HHF")
        self.assertEqual(self.evaluate("""
            all('.next')[0].click();
            return all('.tile').map(each => each.textContent + each.getAttribute('transform')[14]);
            """), ["F1", "F1", "T0", "T1"])


if __name__ == "__main__":
    unittest.main()
