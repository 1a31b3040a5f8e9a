#!/usr/bin/env python3
"""Measures how often the performance gate cries wolf, and how often it misses one.

Run it on an otherwise idle machine. It exits 1 if a target is missed.
"""

import argparse
import itertools
import json
import os
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Callable, Dict, List

ROOT = Path(__file__).resolve().parent.parent
CORRECT = (ROOT / "tests" / "solutions" / "correct.cpp").read_text()
TUNED = """#include "shisen/shisen.hpp"
std::string solution(int, int, const std::vector<std::string>& board) {
  return shisen::solve(board);
}
"""
# Waits so many percent of the time that the call took.
WAITER = """
#include <chrono>
#define solution original
{base}
#undef solution
std::string solution(int m, int n, std::vector<std::string> board) {{
  using Clock = std::chrono::steady_clock;
  static volatile int percent = {percent};
  static Clock::duration debt;
  const auto start = Clock::now();
  std::string answer = original(m, n, board);
  const auto end = Clock::now();
  // Paid in lumps, since one reading of the clock is much of a quick call.
  debt += std::min<Clock::duration>(end - start, std::chrono::microseconds(200)) * percent / 100;
  if (debt > std::chrono::microseconds(2)) {{
    while (Clock::now() - end < debt) {{}}
    debt = {{}};
  }}
  return answer;
}}
"""
# An iteration solves so many percent more boards than 100.
PROGRAM = """
#include <benchmark/benchmark.h>
#include "shisen/shisen.hpp"
static void solve(benchmark::State& state) {{
  static const auto boards = shisen::benchmark_boards("walled");
  std::size_t next = 0;
  for (auto _ : state) {{
    for (int i = 0; i < 100 + {percent}; ++i) {{
      benchmark::DoNotOptimize(shisen::solve(boards[next++ % boards.size()]));
    }}
  }}
}}
BENCHMARK(solve);
BENCHMARK_MAIN();
"""
COMPARE_PY = "/usr/share/benchmark/compare.py"  # Of the package libbenchmark-tools.

Json = Dict[str, Any]


class Lab:
    def __init__(self, shisen: Path, folder: Path, scale: float) -> None:
        self.shisen = shisen
        self.folder = folder
        self.scale = scale

    def runs(self, count: int) -> range:
        return range(max(2, round(count * self.scale)))

    def run(self, *words: str) -> Json:
        start = time.monotonic()
        done = subprocess.run([str(self.shisen), *words, "--json"], cwd=self.folder,
                              stdout=subprocess.PIPE, check=False)
        report: Json = json.loads(done.stdout)
        if done.returncode == 2 or report.get("failures"):
            sys.exit(f"shisen {words[0]} failed: {report}")
        return {**report, "wall": time.monotonic() - start}

    def write(self, name: str, base: str, percent: int) -> str:
        (self.folder / name).write_text(WAITER.format(base=base, percent=percent))
        return name

    def library_flags(self) -> List[str]:
        library = self.shisen.parent / "library"
        return [f"-I{ROOT}/library/include", f"-L{library}", f"-Wl,-rpath,{library}", "-lshisen"]

    def build(self, name: str, percent: int) -> str:
        program = str(self.folder / name)
        subprocess.run(["c++", "-O2", "-xc++", "-", "-o", program, *self.library_flags(),
                        "-lbenchmark"],
                       input=PROGRAM.format(percent=percent), text=True, check=True)
        return program

    def git(self, *words: str) -> str:
        return subprocess.run(["git", "-c", "user.name=test", "-c", "user.email=test@localhost",
                               *words], cwd=self.folder, check=True, text=True,
                              stdout=subprocess.PIPE).stdout.strip()

    def commits(self, count: int, first_slow: int) -> List[str]:
        """A base and so many commits after it, 10% slower from one of them on."""
        self.git("init", "-q")
        hashes = []
        for number in range(count + 1):
            self.write("my.cpp", f"// {number}\n{CORRECT}", 10 if number >= first_slow else 0)
            self.git("add", "my.cpp")
            self.git("commit", "-q", "--allow-empty", "-m", f"Change {number}")
            hashes.append(self.git("rev-parse", "HEAD"))
        return hashes


def show(what: str, hits: List[bool], least: float = 0, most: float = 1) -> bool:
    met = least <= sum(hits) / len(hits) <= most
    print(f"{'met   ' if met else 'MISSED'} {what}: {sum(hits)} of {len(hits)}", flush=True)
    return met


def show_spread(reports: List[Json]) -> None:
    seconds = [report["wall"] for report in reports]
    ratios = [row["ratio"] for report in reports for row in report.get("comparisons", [report])]
    print(f"       median {statistics.median(seconds):.1f} s, longest {max(seconds):.1f} s; "
          f"ratios {min(ratios):.3f} to {max(ratios):.3f}, median {statistics.median(ratios):.3f}")


def equal(lab: Lab) -> bool:
    reports = [lab.run("compare", "bitmask", "bitmask", "--threshold", "3") for _ in lab.runs(100)]
    show_spread(reports)
    same = [all(row["verdict"] == "same" for row in each["comparisons"]) for each in reports]
    alarms = [each["verdict"] == "fail" for each in reports]
    return all([show("equal, false alarm", alarms, 0, 0.01),
                show("equal, same on every set", same, 0.9)])


def slower(lab: Lab) -> bool:
    flags = "--cxxflags=" + shlex.join(lab.library_flags())
    sides = lab.write("old.cpp", TUNED, 0), lab.write("new.cpp", TUNED, 6)
    reports = [lab.run("compare", *sides, "--threshold", "3", flags) for _ in lab.runs(20)]
    show_spread(reports)
    return show("6% slower, caught", [each["verdict"] == "fail" for each in reports], 0.95)


def run_compare_py(lab: Lab, old: str, new: str) -> Json:
    """It gives no verdict, so it gets shisen's rule: significant, and above the threshold."""
    start = time.monotonic()
    dump = lab.folder / "compared.json"
    subprocess.run(["/usr/bin/python3", COMPARE_PY, "--dump_to_json", dump, "benchmarks", old, new,
                    "--benchmark_repetitions=9"], capture_output=True, check=True)
    rows = {row["name"]: row for row in json.loads(dump.read_text())}
    ratio = 1 + rows["solve_mean"]["measurements"][0]["time"]
    is_slower = rows["solve"]["utest"]["time_pvalue"] < 0.05 and ratio > 1.03
    return {"verdict": "fail" if is_slower else "pass", "ratio": ratio,
            "wall": time.monotonic() - start}


def programs(lab: Lab) -> bool:
    old = lab.build("old", 0)
    met = []
    for percent, what, share in (0, "equal programs, false alarm", 0), (6, "6% slower, caught", 1):
        new = lab.build("new", percent)
        ours, theirs = [], []
        for _ in lab.runs(20):
            ours.append(lab.run("compare", old, new, "--benchmarks", "solve", "--threshold", "3"))
            theirs.append(run_compare_py(lab, old, new))
        show_spread(ours)
        met.append(show(what, [each["verdict"] == "fail" for each in ours], share, share))
        show("  no verdict", [each["verdict"] == "incomplete" for each in ours])
        show_spread(theirs)
        show(f"  by compare.py: {what}", [each["verdict"] == "fail" for each in theirs])
    return all(met)


def files(lab: Lab) -> bool:
    names = [f"{number}.json" for number in lab.runs(6)]
    for name in names:
        lab.run("bench", "bitmask", "--sets", "open,chain", "--out", name)
    verdicts = [lab.run("compare", *pair)["verdict"] for pair in itertools.permutations(names, 2)]
    return all([show("equal files, a verdict", [each != "incomplete" for each in verdicts], 0.8),
                show("equal files, false alarm", [each == "fail" for each in verdicts], 0, 1 / 30)])


def bisect(lab: Lab) -> bool:
    reports, right = [], []
    for _ in lab.runs(20):
        culprit = random.randint(1, 64)
        hashes = lab.commits(64, culprit)
        reports.append(lab.run("bisect", f"{hashes[0]}..{hashes[-1]}", "my.cpp"))
        right.append(reports[-1]["commit"] == hashes[culprit] and reports[-1]["wall"] < 180)
    show_spread(reports)
    return show("bisect, right within 3 minutes", right, 0.95)


def shifts_in_history(lab: Lab, first_slow: int) -> Dict[int, str]:
    """The numbers of the commits that the report names, each with its cause."""
    hashes = lab.commits(30, first_slow)
    lab.run("bench", f"git:{hashes[0]}..{hashes[-1]}:my.cpp", "--sets", "walled",
            "--record", f"{hashes[0]}.jsonl")
    trend = lab.run("report", f"{hashes[0]}.jsonl")["machines"][0]["trends"][0]
    return {hashes.index(shift["commit"]): shift["cause"] for shift in trend["shifts"]}


def blamed(shifts: Dict[int, str]) -> List[int]:
    return [number for number, cause in shifts.items() if cause == "commit"]


def history(lab: Lab) -> bool:
    # Busy and idle by turns, for seconds at a time, on each core.
    neighbour = ("import random, time\nwhile True:\n  end = time.time() + random.uniform(1, 8)\n"
                 "  while time.time() < end: bytearray(1 << 24)\n"
                 "  time.sleep(random.uniform(0, 4))")
    busy = [subprocess.Popen([sys.executable, "-c", neighbour]) for _ in os.sched_getaffinity(0)]
    try:
        steps = [random.randint(4, 28) for _ in lab.runs(10)]
        stepped = [(step, shifts_in_history(lab, step)) for step in steps]
        flat = [shifts_in_history(lab, 99) for _ in lab.runs(20)]
    finally:
        for each in busy:
            each.kill()
    return all([
        show("history, step at its commit", [list(each) == [step] for step, each in stepped], 0.9),
        show("history, that commit alone blamed",
             [blamed(each) == [step] for step, each in stepped], 0.9),
        show("history, another commit blamed",
             [bool(set(blamed(each)) - {step}) for step, each in stepped], 0, 0.05),
        show("history, a commit blamed in a flat one",
             [bool(blamed(each)) for each in flat], 0, 0.05)])


PARTS: Dict[str, Callable[[Lab], bool]] = {
    part.__name__: part for part in (equal, slower, programs, files, bisect, history)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shisen", nargs="?", type=Path, help="the program to calibrate",
                        default=ROOT / "build" / "release" / "shisen")
    parser.add_argument("--part", action="append", choices=PARTS, help="only this; may be repeated")
    parser.add_argument("--scale", type=float, default=1, help="this share of the usual runs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        lab = Lab(options.shisen.resolve(), Path(folder), options.scale)
        met = [PARTS[name](lab) for name in options.part or PARTS]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
