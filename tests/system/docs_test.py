"""Runs the commands in the READMEs and the manual, and checks what the pages say of them.

Usage: SHISEN=build/release/shisen PYTHONPATH=build/release/python python3 tests/system/docs_test.py
"""

import doctest
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHISEN = Path(os.environ["SHISEN"]).resolve()
READMES = [ROOT / "README.md", ROOT / "README.ko.md"]
PAGES = [*READMES, *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"(<!-- not run -->\n)?^ *```(\w+)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
# A busy machine may leave these undecided, or rarely, call equal code slower.
TIMED = re.compile(r"\S+ (compare|bisect) ")


def shell(command, folder):
    path = f"{SHISEN.parent}:{os.environ['PATH']}"
    return subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, text=True,
                          env={**os.environ, "PATH": path, "LC_ALL": "C.UTF-8"},
                          stdin=subprocess.DEVNULL, capture_output=True, check=False)


def prepare(folder):
    """The repository that the pages suppose: a right solution, a release and a later commit."""
    shutil.copytree(ROOT / "examples", folder / "examples")
    (folder / "run").symlink_to(SHISEN)
    (folder / "src").mkdir()
    for name in ("my.cpp", "src/my.cpp"):
        shutil.copy(ROOT / "tests/solutions/correct.cpp", folder / name)
    commit = "git -c user.name=test -c user.email=test@localhost commit -q --allow-empty -m change"
    shell(f"git init -qb main && git add . && {commit} && git tag v1.0 && {commit}",
          folder).check_returncode()


def check_console(block, folder):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        result = shell(command, folder)
        output = result.stdout
        pattern = ".*".join(map(re.escape, re.split(r"(?m)^\.\.\.\n|\.\.\.", shown)))
        is_as_shown = re.fullmatch(pattern, output.rstrip("\n") + "\n", re.DOTALL)
        if not is_as_shown or result.returncode != int(shown.startswith("FAIL")):
            yield f"{command}\nprinted:\n{output}"


def check_script(block, folder, outputs):
    for command in map(str.strip, block.splitlines()):
        result = shell(command, folder)
        outputs.append(result.stdout)
        wanted = {1} if command.endswith("# exits 1") else {0}
        if TIMED.match(command):
            wanted = {0, 1, 3} if re.search("FAIL .* slower", result.stdout) else {0, 3}
        if result.returncode not in wanted:
            yield f"{command}\nexited with {result.returncode}:\n{result.stdout}{result.stderr}"


def check_table(text, outputs):
    """The table under some commands must come from them. A board is from the command of its row."""
    rows = re.findall(r"^\|.*", re.split("\n#+ |```", text)[0], re.MULTILINE)[2:]
    for row, output in zip(rows, outputs):
        for board, answer in re.findall(r"`([A-Z.*/]+)` \| (\w+)", row):
            if board not in output or f'Expected: "{answer}"' not in output:
                yield f"not in the output: {row}"
    printed = [float(number) for number in re.findall(r"\d+\.\d+", "".join(outputs))]
    for number in re.findall(r"\d+\.\d\b", "".join(rows)):
        if all(abs(each * by - float(number)) > 0.0501 for each in printed for by in (1, 100)):
            yield f"not in the output: {number}"


def problems_in(page):
    text = page.read_text()
    problems = []
    with tempfile.TemporaryDirectory() as name:
        prepare(Path(name))
        for found in BLOCK.finditer(text):
            is_skipped, kind, block = found.groups()
            # The Korean page has the same scripts as the English one, which another test checks.
            if kind == "sh" and not is_skipped and page.name != "README.ko.md":
                outputs = []
                problems += check_script(block, name, outputs)
                if page.name == "studies.md":
                    problems += check_table(text[found.end():], outputs)
            elif kind == "console":
                problems += check_console(block, name)
            elif kind not in "sh pycon text cpp cmake python yaml".split():
                problems.append(f"a block of the unknown kind {kind}")
    return [f"{page.name}: {problem}" for problem in problems]


@cache
def help_of(command):
    return shell(f"shisen {command} --help-all", ROOT).stdout


def anchors_of(page):
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")
            for title in re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)}


def shape_of(output):
    """The words of each line, with # for each number. A time's unit is a part of its number."""
    masked = re.sub(r"\d[\d,.]*( [nµm]?s\b)?", "#", output)
    return [line.split() for line in masked.splitlines()]


class Docs(unittest.TestCase):
    def test_the_commands_run_and_print_what_is_shown(self):
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            problems = sum(pool.map(problems_in, PAGES), [])
        self.assertFalse(problems, "\n\n".join(problems))

    def test_the_readmes_show_what_the_main_job_prints(self):
        printed = subprocess.run([SHISEN.with_name("shisen_main_job")], encoding="utf-8",
                                 capture_output=True, check=True).stdout
        for page in READMES:
            shown = re.search("```text\n(.*?)```", page.read_text(), re.DOTALL)[1]
            self.assertEqual(shape_of(shown), shape_of(printed), page.name)

    def test_the_python_examples_print_what_is_shown(self):
        block, = re.findall("```pycon\n(.*?)```", (ROOT / "docs/library.md").read_text(), re.DOTALL)
        test = doctest.DocTestParser().get_doctest(block, {}, "library.md", None, 0)
        self.assertEqual(doctest.DocTestRunner().run(test), (0, block.count(">>>")))

    def test_even_commands_that_are_not_run_have_only_real_options(self):
        for page in PAGES:
            for command, rest in re.findall(r"(?:shisen|\./run) ((?:study )?[a-z]+) ([^`|;#\n]*)",
                                            page.read_text()):
                for option in re.findall(r"(?<!\S)--(?!benchmark_)[a-z-]+", rest):
                    self.assertIn(f"  {option} ", help_of(command), f"{page.name}: {command}")

    def test_every_link_leads_somewhere(self):
        for page in [*PAGES, ROOT / "CHANGELOG.md"]:
            for link in re.findall(r'(?:\]\(|src=")([^)":]+)[)"]', page.read_text()):
                file, _, anchor = link.partition("#")
                target = page.parent / file if file else page
                self.assertTrue(target.exists(), f"{page.name}: {link}")
                self.assertTrue(not anchor or anchor in anchors_of(target), f"{page.name}: {link}")

    def test_the_korean_readme_is_level_with_the_english_one(self):
        def facts(page):
            text = page.read_text()
            scripts = [line.split("#")[0].strip() for _, kind, block in BLOCK.findall(text)
                       if kind == "sh" for line in block.splitlines()]
            figures = set(re.findall(r"\d[\d,.]*\d", "".join(re.findall("^- .*", text, re.M))))
            return scripts, figures, re.findall(r"docs/[\w./]+", text), text.count("\n## ")

        english, korean = READMES
        self.assertEqual(facts(korean), facts(english))


if __name__ == "__main__":
    unittest.main()
