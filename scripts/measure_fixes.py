#!/usr/bin/env python3
"""Measures how often `check` finds the fix for a one-token slip, and how long it takes.

Each line of slips.jsonl puts a wrong line into a right solution. A model wrote both, without
seeing the search. Run it on an idle machine; it takes about 35 minutes on two cores.
"""

import json
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHISEN = ROOT / "build" / "release" / "shisen"
SLIPS = ROOT / "tests" / "cases" / "solutions" / "slips"


@dataclass
class Outcome:
    language: str
    report_seconds: float
    search_seconds: float  # With the check of the fix.
    is_fixed: bool
    is_restored: bool  # The patch gives the right solution again, byte for byte.


def try_slip(file: str, line: int, text: str, folder: Path) -> Outcome:
    right = (SLIPS / file).read_bytes()
    lines = right.split(b"\n")
    lines[line - 1] = text.encode()
    (folder / file).write_bytes(b"\n".join(lines))
    start = time.monotonic()
    with subprocess.Popen([SHISEN, "check", file, "--plan=quick", "--no-save", "--patch=patch"],
                          cwd=folder, stdout=subprocess.PIPE) as check:
        assert check.stdout is not None
        check.stdout.readline()
        reported = time.monotonic()
        check.stdout.read()
    ended = time.monotonic()
    is_fixed = (folder / "patch").exists()
    if is_fixed:
        subprocess.run(["git", "apply", "patch"], cwd=folder, check=True)
    is_restored = (folder / file).read_bytes() == right
    if not is_restored:
        print(f"{file}:{line}: {text.strip()}")
        print((folder / "patch").read_text() if is_fixed else "no fix\n")
    return Outcome(Path(file).suffix, reported - start, ended - reported, is_fixed, is_restored)


def main() -> None:
    outcomes = []
    for slip in (SLIPS / "slips.jsonl").read_text().splitlines():
        with tempfile.TemporaryDirectory() as folder:
            outcomes.append(try_slip(**json.loads(slip), folder=Path(folder)))
    for language in sorted({each.language for each in outcomes}):
        own = [each for each in outcomes if each.language == language]
        print(f"{language}: {len(own)} slips, {sum(each.is_fixed for each in own)} fixed,",
              f"{sum(each.is_restored for each in own)} restored; medians:",
              f"report {statistics.median(each.report_seconds for each in own):.1f} s,",
              f"search {statistics.median(each.search_seconds for each in own):.1f} s")


if __name__ == "__main__":
    main()
