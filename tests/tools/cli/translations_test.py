"""Every message that can be translated has a Korean line, which takes the same values."""

import ast
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
LITERALS = r'((?:"(?:[^"\\]|\\.)*"\s*)+)'


def messages():
    for folder in ("base", "bruteforce", "crosscheck", "tools"):
        for file in (ROOT / folder).rglob("*.cpp"):
            text = file.read_text(encoding="utf-8")
            yield from re.findall(r"\btr\(\s*" + LITERALS, text)
            # Only a wrong answer is ever matched with a fault.
            for mistake, rest in re.findall(
                    r'(?:stateless|misjudging)\(\s*"[\w-]+",\s*' + LITERALS + "([^)]*)", text):
                if "FailureKind" not in rest:
                    yield mistake


def main():
    lines = (ROOT / "tools/cli/messages/korean.tsv").read_text(encoding="utf-8").splitlines()
    korean = dict(line.split("\t") for line in lines)
    english = {ast.literal_eval(f"({literal})") for literal in messages()}
    wrong = sorted(english - korean.keys())
    wrong += [key for key, text in korean.items() if key.count("{") != text.count("{")]
    print(f"{len(english)} messages; missing or with other values: {wrong}")
    return 1 if wrong or not english else 0


if __name__ == "__main__":
    sys.exit(main())
