"""Holds the program to what each release gave: flags, exit codes, JSON keys, boards and results.

    released_test.py PROGRAM                   compare with every record in this folder
    released_test.py PROGRAM --record FILE     write the record of a release
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
DOCS = HERE.parents[1] / "docs"
MANUAL = (DOCS / "formats.md").read_text()
# Even under "same", these may change.
FREE_KEYS = {"version", "seconds", "error"}
COMMANDS = ["suite", "solve", "generate", "fuzz", "check", "exhaust", "merge", "bench", "compare",
            "report", "orders", "study sweep", "study deals", "study refute", "study hardest",
            "export", "score", "list", "worker", "reference"]


def copy_named_in(command, source, folder):
    """A command finds only the files and folders that it names."""
    for entry in source.iterdir():
        if entry.name in command:
            copy = shutil.copytree if entry.is_dir() else shutil.copy
            copy(entry, Path(folder) / entry.name)


def run(program, command):
    with tempfile.TemporaryDirectory() as folder:
        for source in ("cases", "solutions"):
            copy_named_in(command, HERE.parent / source, folder)
        path = f"{Path(program).resolve().parent}:{os.environ['PATH']}"
        return subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, text=True,
                              env={**os.environ, "PATH": path}, stdin=subprocess.DEVNULL,
                              capture_output=True, check=False)


def values_of(value, path=""):
    """One line for each value. An array of plain values counts as one."""
    if isinstance(value, dict):
        for key, inner in value.items():
            if key not in FREE_KEYS:
                yield from values_of(inner, f"{path}.{key}")
    elif isinstance(value, list) and any(isinstance(item, dict) for item in value):
        yield f"{path} has {len(value)}"
        for index, item in enumerate(value):
            yield from values_of(item, f"{path}[{index}]")
    else:
        yield f"{path} = {json.dumps(value)}"


def keys_of(value, path=""):
    """The path of each key. The items of an array are not told apart."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from keys_of(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from keys_of(item, f"{path}[]")


def is_in_the_manual(path):
    return all(f"`{key}`" in MANUAL for key in re.findall(r"[^.\[\]]+", path))


def observe(program, line):
    mode, command = line.split(" ", 1)
    # Only --help-all shows the values of the shared options.
    result = run(program, command + ("-all" if mode == "flags" else ""))
    facts = [f"exit {result.returncode}"]
    if mode == "flags":
        # With the name of its value, a flag that gains or loses one shows too.
        options = re.findall(r"^  (--[a-z-]+)( \S)?", result.stdout, re.MULTILINE)
        return facts + [name + (" VALUE" if value else "") for name, value in options]
    if mode == "lines":
        return facts + result.stdout.splitlines()
    try:
        output = json.loads(result.stdout)
    except json.JSONDecodeError:
        return facts + [result.stdout]
    return facts + list(dict.fromkeys(values_of(output) if mode == "same" else keys_of(output)))


def to_pin(line, facts):
    """The first fact is the exit code."""
    if not line.startswith("keys "):
        return facts
    return facts[:1] + [path for path in facts[1:] if is_in_the_manual(path)]


def record(program, file):
    lines = [f"flags shisen {command} --help" for command in COMMANDS]
    lines += [line for line in (HERE / "commands.txt").read_text().splitlines()
              if line and not line.startswith("#")]
    pins = [[line, to_pin(line, observe(program, line))] for line in lines]
    Path(file).write_text("".join(json.dumps(pin) + "\n" for pin in pins))


def compare(program):
    """A later release may add to what was given, so each fact only has to be there still."""
    passed = failed = 0
    for file in sorted(HERE.glob("*.jsonl")):
        pins = [json.loads(pin) for pin in file.read_text().splitlines()]
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            observed = pool.map(lambda pin: observe(program, pin[0]), pins)
        for (line, facts), found in zip(pins, observed):
            lost = [fact for fact in facts if fact not in found]
            if lost:
                print(f"{line}\n  no longer gives, as {file.stem} did: {lost[:10]}")
            passed += not lost
            failed += bool(lost)
    print(f"released: {passed} passed, {failed} failed")
    return 0 if passed > 0 and failed == 0 else 1


if __name__ == "__main__":
    if sys.argv[2:3] == ["--record"]:
        record(sys.argv[1], sys.argv[3])
    else:
        sys.exit(compare(sys.argv[1]))
