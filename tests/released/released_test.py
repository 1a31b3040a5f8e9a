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
from pathlib import Path

HERE = Path(__file__).resolve().parent
# Even under "same", only the type of these is pinned.
FREE_KEYS = {"version", "seconds", "error"}
COMMANDS = ["suite", "solve", "generate", "fuzz", "check", "exhaust", "merge", "bench", "compare",
            "report", "orders", "study sweep", "study deals", "study refute", "study hardest",
            "export", "score", "list", "worker", "reference"]


def run(program, command):
    with tempfile.TemporaryDirectory() as folder:
        for source in ("cases", "solutions"):
            shutil.copytree(HERE.parent / source, folder, dirs_exist_ok=True)
        path = f"{Path(program).resolve().parent}:{os.environ['PATH']}"
        return subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, text=True,
                              env={**os.environ, "PATH": path}, stdin=subprocess.DEVNULL,
                              capture_output=True, check=False)


def type_name(value):
    if isinstance(value, bool):
        return "boolean"
    return "string" if isinstance(value, str) else "number"


def facts_of(value, path, pins_values):
    """One line for each leaf. Without values, the items of an array are not told apart."""
    if isinstance(value, dict):
        yield f"{path} object"
        is_free_map = not pins_values and path.endswith(".families")
        for key, inner in value.items():
            yield from facts_of(inner, f"{path}.{'*' if is_free_map else key}",
                                pins_values and key not in FREE_KEYS)
    elif isinstance(value, list) and pins_values:
        if any(isinstance(item, dict) for item in value):
            yield f"{path} has {len(value)}"
            for index, item in enumerate(value):
                yield from facts_of(item, f"{path}[{index}]", True)
        else:
            yield f"{path} = {json.dumps(value)}"
    elif isinstance(value, list):
        yield f"{path} array"
        for item in value:
            yield from facts_of(item, f"{path}[]", False)
    elif pins_values or path in (".verdict", ".command", ".schema"):
        yield f"{path} = {json.dumps(value)}"
    else:
        yield path
        if value is not None:
            yield f"{path} {type_name(value)}"
        elif path.startswith(".boards_to_catch."):
            # A number or null, by the luck of the family's latest version.
            yield f"{path} number"


def observe(program, line):
    mode, command = line.split(" ", 1)
    result = run(program, command)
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
    return facts + list(dict.fromkeys(facts_of(output, "", mode == "same")))


def record(program, file):
    lines = [f"flags shisen {command} --help" for command in COMMANDS]
    lines += [line for line in (HERE / "commands.txt").read_text().splitlines()
              if line and not line.startswith("#")]
    Path(file).write_text("".join(json.dumps([line, observe(program, line)]) + "\n"
                                  for line in lines))


def compare(program):
    """A later release may add to what was given, so each fact only has to be there still."""
    passed = failed = 0
    for file in sorted(HERE.glob("*.jsonl")):
        for line, facts in map(json.loads, file.read_text().splitlines()):
            found = observe(program, line)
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
