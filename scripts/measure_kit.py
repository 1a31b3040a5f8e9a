#!/usr/bin/env python3
"""Runs the kit beside each solution that is named, as a user would, and counts those that fail.

Usage: scripts/measure_kit.py tests/cases/solutions/rare/*
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

KIT = Path(__file__).resolve().parent.parent / "kit"
# By extension: the name that the solution needs, and the commands that build and run the kit.
STEPS = {
    ".cpp": ("solution.cpp", "g++ -w -std=c++14 -O2 shisen_test.cpp -o test", "./test"),
    ".java": ("Solution.java", "javac Solution.java ShisenTest.java", "java ShisenTest"),
    ".py": ("solution.py", "true", "python3 shisen_test.py"),
}


def is_caught(solution: Path) -> bool:
    name, build, run = STEPS[solution.suffix]
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(KIT, folder, dirs_exist_ok=True)
        shutil.copy(solution, Path(folder) / name)
        subprocess.run(build.split(), cwd=folder, check=True)
        start = time.monotonic()
        result = subprocess.run(run.split(), cwd=folder, capture_output=True, check=False)
    caught = result.returncode == 1 and b"FAIL on board" in result.stdout
    print(f"{solution.name}: exit {result.returncode} after {time.monotonic() - start:.2f} s")
    return caught


if __name__ == "__main__":
    print(sum(is_caught(Path(name)) for name in sys.argv[1:]), "of", len(sys.argv) - 1, "caught")
