#!/usr/bin/env python3
"""Measures how often `shisen compare` cries wolf, and how often it misses one.

Run it on an otherwise idle machine. It exits 1 if a target is missed.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Dict, List, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
BASE = ROOT / "tests" / "solutions" / "correct.cpp"

# The same work, and then either a wait in proportion to it or a fixed loop.
WRAPPER = """
#include <chrono>
#define solution original
{base}
#undef solution
std::string solution(int m, int n, std::vector<std::string> board) {{
  const auto start = std::chrono::steady_clock::now();
  std::string answer = original(m, n, std::move(board));
  const auto spent = std::chrono::steady_clock::now() - start;
  while ({stretch} > 1 &&
         std::chrono::steady_clock::now() - start < spent * {stretch}) {{}}
  for (volatile int i = 0; i < {turns}; i = i + 1) {{}}
  return answer;
}}
"""


class Run(NamedTuple):
    code: int
    seconds: float
    rows: List[Dict[str, Any]]

    def all_same(self) -> bool:
        return all(row["verdict"] == "same" for row in self.rows)


class Bench:
    def __init__(self, shisen: str, folder: Path) -> None:
        self.shisen = shisen
        self.folder = folder

    def variant(self, stretch: float = 1, turns: int = 0) -> Path:
        path = self.folder / f"variant-{stretch}-{turns}.cpp"
        path.write_text(WRAPPER.format(
            base=BASE.read_text(), stretch=stretch, turns=turns))
        return path

    def compare(self, old: Path, new: Path, *options: str) -> Run:
        start = time.monotonic()
        done = subprocess.run(
            [self.shisen, "compare", str(old), str(new), "--json", *options],
            stdout=subprocess.PIPE, check=False)
        report = json.loads(done.stdout)
        if done.returncode not in (0, 1, 3) or report["failures"]:
            sys.exit(f"compare failed: {report}")
        return Run(done.returncode, time.monotonic() - start,
                   report["comparisons"])


def show(what: str, met: bool) -> bool:
    print(f"{'met   ' if met else 'MISSED'} {what}", flush=True)
    return met


def span_of(runs: List[Run]) -> str:
    ratios = [row["ratio"] for run in runs for row in run.rows]
    return f"ratios {min(ratios):.3f} to {max(ratios):.3f}"


def against_itself(bench: Bench) -> bool:
    runs = [bench.compare(BASE, BASE) for _ in range(40)]
    alarms = sum(run.code == 1 for run in runs)
    same = sum(run.all_same() for run in runs)
    times = sorted(run.seconds for run in runs)
    return all([
        show(f"against itself: {alarms} false alarms in 40", alarms <= 1),
        show(f"against itself: same in {same} of 40 ({span_of(runs)})",
             same >= 36),
        show(f"one comparison: median {times[20]:.1f} s, "
             f"longest {times[-1]:.1f} s", times[-1] <= 45)])


def slowed(bench: Bench) -> bool:
    old, new = bench.variant(), bench.variant(stretch=1.15)
    runs = [bench.compare(old, new) for _ in range(20)]
    caught = sum(run.code == 1 for run in runs)
    return show(f"15% slower: caught in {caught} of 20 ({span_of(runs)})",
                caught >= 18)


def more_instructions(bench: Bench) -> bool:
    options = ("--instructions", "--threshold", "1")
    old = bench.variant()
    probe = bench.compare(old, bench.variant(turns=1000), *options)
    # So many turns that the set which rises most rises by 2%.
    rise = max(row["ratio"] for row in probe.rows) - 1
    new = bench.variant(turns=round(1000 * 0.02 / rise))
    runs = [bench.compare(old, new, *options) for _ in range(10)]
    caught = sum(run.code == 1 for run in runs)
    return show(f"2% more instructions: caught in {caught} of 10 "
                f"({span_of(runs)})", caught == 10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shisen", nargs="?", help="the program to calibrate",
                        default=str(ROOT / "build" / "release" / "shisen"))
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(parser.parse_args().shisen, Path(folder))
        met = [part(bench)
               for part in (against_itself, slowed, more_instructions)]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
