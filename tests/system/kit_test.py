"""Builds and runs the files of kit/ beside right and wrong solutions, as their first lines say.

Usage: SHISEN=build/release/shisen python3 tests/system/kit_test.py
"""

import os
import py_compile
import re
import shutil
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHISEN = Path(os.environ["SHISEN"]).resolve()
STRICT = ["-std=c++14", "-pedantic", "-Wall", "-Wextra", "-Werror"]
JUNIT = ":".join(str(jar) for name in ("junit-jupiter", "junit-platform", "opentest4j", "picocli",
                                       "apiguardian", "univocity", "open-test-reporting")
                 for jar in sorted(Path("/usr/share/java").glob(name + "*.jar")))
SHOWN = ('  NRYN\n  ARYA\n\nAs a test case for the judge (m, n, board, answer):\n'
         '  2, 4, ["NRYN", "ARYA"], "RYAN"\n\nExpected: "RYAN"\nActual:   ')

# Each solution is right, but on the second example it does what the variable FAULT names.
CPP_FAULTS = """
  const std::string fault = m == 2 && n == 4 ? getenv("FAULT") : "";
  if (fault == "wrong") return "NOPE";
  if (fault == "throws") return fault.substr(99);
  if (fault == "outside") return board[m];
  if (fault == "recurses") return solution(m, n, board) + solution(m, n, board);
  if (fault == "hidden") return std::string("RYAN\\0\\r", 6);
  if (fault == "exits") exit(0);
  if (fault == "dies") std::_Exit(0);
  while (fault == "hangs") map[0] = map[0] + 1;
"""
JAVA_FAULTS = """
    String fault = m == 2 && n == 4 ? System.getenv("FAULT") : "";
    if (fault.equals("wrong")) return "NOPE";
    if (fault.equals("hidden")) return "RYAN\\0\\r";
    if (fault.equals("throws")) return board[m];
    if (fault.equals("recurses")) return solution(m, n, board);
    if (fault.equals("exits")) System.exit(0);
    if (fault.equals("thread exits")) new Thread(() -> System.exit(0)).start();
    while (fault.equals("thread exits")) Thread.yield();
    while (fault.equals("hangs")) m++;
    while (fault.equals("grows")) System.getProperties().put(m++, "");
"""
PYTHON_FAULTS = """
    import os, sys
    fault = os.environ["FAULT"] if (m, n) == (2, 4) else ""
    if fault == "wrong": return "NOPE"
    if fault == "hidden": return "RYAN\\0\\r"
    if fault == "throws": return board[m]
    if fault == "recurses": return solution(m, n, board)
    if fault == "exits": sys.exit(0)
    if fault == "dies": os._exit(0)
    if fault == "hangs": sum(range(10 ** 15))
"""
ACTUAL = {"wrong": '"NOPE"', "throws": "no answer", "recurses": "no answer", "exits": "no answer",
          "hangs": "no answer after 2 s", "hidden": '"RYAN\\'}
RIGHT = {name: (ROOT / "tests/solutions" / name).read_text()
         for name in ("correct.cpp", "Solution.java", "correct.py")}


def with_faults(name, faults):
    lines = RIGHT[name].splitlines()
    start = next(i for i, line in enumerate(lines) if " solution(" in line) + 1
    return "\n".join(lines[:start] + [faults] + lines[start:]) + "\n"


class Kit(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        shutil.copytree(ROOT / "kit", self.folder, dirs_exist_ok=True)

    def build(self, *command):
        subprocess.run(command, cwd=self.folder, check=True)

    def run_with(self, fault, command):
        return subprocess.run(command, cwd=self.folder, env={**os.environ, "FAULT": fault},
                              capture_output=True, text=True, check=False, timeout=300)

    def export(self, form, *options):
        self.build(SHISEN, "export", form, "--as", form, *options)

    def expect_verdicts(self, command, faults):
        passed = self.run_with("", command)
        self.assertEqual(passed.returncode, 0, passed.stdout + passed.stderr)
        self.assertRegex(passed.stdout, r"PASS: all \d{4} boards. That is weaker")
        with ThreadPoolExecutor() as pool:
            results = pool.map(lambda fault: self.run_with(fault, command), faults)
        for (fault, actual), result in zip(faults.items(), results):
            self.assertEqual(result.returncode, 1, fault)
            self.assertIn(SHOWN + actual, result.stdout, fault)
            self.assertIn("FAIL on board 2 ", result.stdout, fault)

    def test_cpp(self):
        # With no header for getenv, and with names that the library and the system also have.
        (self.folder / "solution.cpp").write_text(
            "#define _GLIBCXX_DEBUG\n"
            "volatile unsigned map[1], link, SIZE;\n" + with_faults("correct.cpp", CPP_FAULTS) +
            "using namespace std;\nint min(int a, int b, int c) { return min(a, min(b, c)); }\n"
            "int main() { return 0; }\n" +
            "".join(f"#define {name} 1\n" for name in "size string std Rows m n rows".split()))
        self.build("g++", *STRICT, "shisen_test.cpp", "-o", "by-gcc")
        self.expect_verdicts(["./by-gcc"], {**ACTUAL, "outside": "no answer: it crashed",
                                            "dies": "no answer: it ended the program"})
        self.build("clang++-19", *STRICT, "shisen_test.cpp", "-o", "by-clang")
        self.expect_verdicts(["./by-clang"], {"wrong": ACTUAL["wrong"]})
        self.build("x86_64-w64-mingw32-g++", *STRICT, "shisen_test.cpp", "-o", "by-mingw.exe")

    def test_cpp_in_a_file_of_another_name(self):
        self.build("g++", "shisen_test.cpp", ROOT / "tests/solutions/correct.cpp", "-o", "linked")
        self.expect_verdicts(["./linked"], {})

    def test_cpp_that_ends_the_program_while_it_loads(self):
        (self.folder / "mine.cpp").write_text(
            RIGHT["correct.cpp"] + "#include <stdlib.h>\n#include <unistd.h>\n"
            'const std::string how = getenv("FAULT");\n'
            'const int run = (how == "exit" ? exit(0) : how == "_Exit" ? _Exit(0) :\n'
            '                 how == "_exit" ? _exit(0) : quick_exit(0), 0);\n')
        included = '-DSOLUTION_FILE="mine.cpp"'
        for words in (["mine.cpp"], [included], [included, "-U__linux__"]):
            self.build("g++", *words, "shisen_test.cpp", "-o", "ends")
            for how in ("exit", "_Exit", "_exit", "quick_exit"):
                result = self.run_with(how, ["./ends"])
                self.assertEqual(result.returncode, 1, (words, how))
                self.assertIn("ended the program outside a call", result.stdout)

    def test_java_beside_classes_of_any_name(self):
        self.export("junit")
        kits = ["ShisenTest.java", "junit/SolutionTest.java"]
        code = re.sub(r'".*"', "", "".join((self.folder / kit).read_text() for kit in kits))
        names = set(re.findall(r"\b(?!Solution|Shisen)[A-Z][a-z]\w+", code))
        (self.folder / "Solution.java").write_text(
            "class Solution {\n  static { java.lang.System.exit(0); }\n"
            "  java.lang.String solution(int m, int n, java.lang.String[] b) { return null; }\n"
            "}\n" + "".join(f"class {name} {{}}\n" for name in names))
        self.build("javac", "-cp", JUNIT, "-d", ".", "Solution.java", *kits)
        result = self.run_with("", ["java", "ShisenTest"])
        self.assertEqual(result.returncode, 1)
        self.assertIn("no answer: it ended the program", result.stdout)

    def test_java_with_many_large_boards(self):
        with open(self.folder / "mine.txt", "w") as boards:
            subprocess.run([SHISEN, "generate", "--rows=100", "--cols=100", "--count=250",
                            "--seed=1"], stdout=boards, check=True)
        self.export("java", "--boards", "mine.txt")
        self.assertGreater((self.folder / "java/ShisenTest.java").stat().st_size, 900_000)
        self.build("javac", "-d", ".", "java/ShisenTest.java",
                   ROOT / "tests/solutions/Solution.java")
        self.expect_verdicts(["java", "ShisenTest"], {})

    def test_java_and_junit(self):
        (self.folder / "Solution.java").write_text(with_faults("Solution.java", JAVA_FAULTS))
        self.export("junit")
        self.build("javac", "--release", "8", "-Xlint:all,-path,-options,-auxiliaryclass",
                   "-Werror", "-cp", JUNIT, "-d", ".",
                   "Solution.java", "ShisenTest.java", "junit/SolutionTest.java")
        self.expect_verdicts(["java", "-Xmx128m", "ShisenTest"],
                             {**ACTUAL, "grows": "no answer", "thread exits": "no answer"})
        junit = ["java", "-cp", ".:" + JUNIT, "org.junit.platform.console.ConsoleLauncher",
                 "--select-class", "SolutionTest", "--fail-if-no-tests"]
        self.expect_verdicts(junit, {"wrong": ACTUAL["wrong"]})

    def python_verdict(self, solution):
        (self.folder / "solution.py").write_text(solution)
        return self.run_with("", ["python3", "shisen_test.py"]).returncode

    def test_python_that_fails_to_load(self):
        right = RIGHT["correct.py"]
        for broken in ("import sys\nsys.exit(0)\n" + right, "def Solution(m, n, board): pass\n",
                       right + "int('x')\n", right + "import os\nos._exit(0)\n",
                       right + "import sys\nsys.stdin.read()\nimport absent\n",
                       right + "if True:\n    input()\n    solution = None\n"):
            self.assertEqual(self.python_verdict(broken), 2, broken[-50:])
        self.assertEqual(self.python_verdict(
            right + "m = input()\nprint(m)\ndef solution(m, n, board): return ''\n"), 1)

    def test_python_beside_files_with_the_names_of_standard_modules(self):
        for name in "ast bisect heapq pickle random re signal typing".split():
            (self.folder / f"{name}.py").write_text("raise KeyError\n")
        (self.folder / "helper.py").write_text("import heapq\n" + RIGHT["correct.py"])
        self.assertEqual(self.python_verdict("from helper import solution\n"), 0)
        # As on Windows and macOS.
        kit = self.folder / "shisen_test.py"
        kit.write_text(kit.read_text().replace(
            "sys.exit(main())", "multiprocessing.set_start_method('spawn'); sys.exit(main())"))
        self.assertEqual(self.python_verdict("from helper import solution\n"), 0)

    def test_python_with_stale_bytecode(self):
        for name in ("solution.py", "helper.py"):
            (self.folder / name).write_text(RIGHT["correct.py"])
            py_compile.compile(self.folder / name,
                               invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
        (self.folder / "helper.py").write_text("def solution(m, n, board): return ''\n")
        self.assertEqual(self.python_verdict("from helper import solution\n"), 1)

    def test_python(self):
        command = ["python3", "shisen_test.py"]
        (self.folder / "solution.py").write_text(
            with_faults("correct.py", PYTHON_FAULTS) +
            "import sys\nread = sys.stdin.buffer.readline\nint(read())\n")
        self.expect_verdicts(command, {**ACTUAL, "dies": "no answer: it crashed"})


if __name__ == "__main__":
    unittest.main()
