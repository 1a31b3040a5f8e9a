#!/usr/bin/env python3
"""Measures how often `check` finds a fix, and how long it takes: scripts/measure_fixes.py [FILE].

Each line of slips.jsonl, the default, puts a wrong line into a right solution, and each line of
pairs.jsonl two. A model wrote all of them, without seeing the search. It prints each change that
does not give the right solution again. Run it on an idle machine, and allow half an hour.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SHISEN = ROOT / "build" / "release" / "shisen"
SLIPS = ROOT / "tests" / "cases" / "solutions" / "slips"


@dataclass
class Outcome:
    language: str
    report_seconds: float
    search_seconds: float  # With the check of the fix.
    is_fixed: bool
    is_partly_fixed: bool
    is_restored: bool  # The patch gives the right solution again, byte for byte.


def try_mistakes(file: str, mistakes: list[dict[str, Any]], folder: Path) -> Outcome:
    right = (SLIPS / file).read_bytes()
    lines = right.split(b"\n")
    for mistake in mistakes:
        lines[mistake["line"] - 1] = mistake["text"].encode()
    (folder / file).write_bytes(b"\n".join(lines))
    start = time.monotonic()
    with subprocess.Popen([SHISEN, "check", file, "--plan=quick", "--no-save", "--patch=patch"],
                          cwd=folder, stdout=subprocess.PIPE, text=True) as check:
        assert check.stdout is not None
        check.stdout.readline()
        reported = time.monotonic()
        report = check.stdout.read()
    ended = time.monotonic()
    is_fixed = (folder / "patch").exists()
    if is_fixed:
        subprocess.run(["git", "apply", "patch"], cwd=folder, check=True)
    is_restored = (folder / file).read_bytes() == right
    if not is_restored:
        for mistake in mistakes:
            print(f"{file}:{mistake['line']}: {mistake['text'].strip()}")
        print(report[report.find("\nFIX " if is_fixed else "\nNo fix"):], flush=True)
    return Outcome(Path(file).suffix, reported - start, ended - reported, is_fixed,
                   "\nPARTIAL " in report, is_restored)


def main() -> None:
    outcomes = []
    for line in (SLIPS / (sys.argv[1:] or ["slips.jsonl"])[0]).read_text().splitlines():
        case = json.loads(line)
        with tempfile.TemporaryDirectory() as folder:
            outcomes.append(try_mistakes(case["file"], case.get("mistakes", [case]), Path(folder)))
    for language in sorted({each.language for each in outcomes}):
        own = [each for each in outcomes if each.language == language]
        print(f"{language}: {len(own)} files, {sum(each.is_fixed for each in own)} fixed,",
              f"{sum(each.is_restored for each in own)} restored,",
              f"{sum(each.is_partly_fixed for each in own)} partly fixed; medians:",
              f"report {statistics.median(each.report_seconds for each in own):.1f} s,",
              f"search {statistics.median(each.search_seconds for each in own):.1f} s")


if __name__ == "__main__":
    main()
