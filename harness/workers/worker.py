"""The worker's side of the protocol in docs/architecture.md, for Python.

Arguments: the solution's path, and its name as the user gave it.
"""

import os
import sys
import time
import types
from typing import BinaryIO, Callable, List, Tuple

Solution = Callable[[int, int, List[str]], object]


def read_source(path: str) -> bytes:
    """Korean editors often save CP949, which Python will not guess."""
    with open(path, "rb") as file:
        source = file.read()
    try:
        source.decode("utf-8")
    except UnicodeDecodeError:
        if b"coding" not in b"".join(source.splitlines()[:2]):
            return source.decode("cp949", "replace").encode()
    return source


def describe(error: BaseException) -> str:
    import traceback  # Only now, since it would slow every start.

    frames = [frame for frame in traceback.extract_tb(error.__traceback__)
              if frame.filename != __file__]
    summary = traceback.format_exception_only(type(error), error)
    return "".join(summary + traceback.format_list(frames[-3:])).rstrip()


def load(path: str, name: str) -> Solution:
    sys.argv = [name]
    sys.path[0] = os.path.dirname(path)
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    try:
        exec(compile(read_source(path), name, "exec"), module.__dict__)
    except (EOFError, SystemExit):
        pass  # A script's own ending, which reads input or exits.
    solution: object = getattr(module, "solution", None)
    if not callable(solution):
        raise LookupError("there is no function solution(m, n, board)")
    return solution


def read_board(requests: BinaryIO) -> List[str]:
    height = int(requests.readline().split()[0])
    return [requests.readline()[:-1].decode() for _ in range(height)]


def call(solution: Solution, rows: List[str]) -> Tuple[str, int, str]:
    m, n = len(rows), len(rows[0])
    start = time.perf_counter_ns()
    try:
        answer = solution(m, n, rows)
    except MemoryError:
        return "M", 0, "MemoryError"
    except Exception as error:
        return "X", 0, describe(error)
    elapsed = time.perf_counter_ns() - start
    if isinstance(answer, str):
        return "A", elapsed, answer
    return "B", elapsed, f"returned {answer!r:.200}, which is not a string"


def frame(kind: str, nanoseconds: int, text: str) -> bytes:
    body = text[:4096].encode("utf-8", "backslashreplace")
    return f"{kind} {nanoseconds} {len(body)}\n".encode() + body


def serve(solution: Solution, requests: BinaryIO, replies: BinaryIO) -> None:
    for header in requests:
        count, holds_replies = map(int, header.split())
        for rows in [read_board(requests) for _ in range(count)]:
            replies.write(frame(*call(solution, rows)))
            if not holds_replies:
                replies.flush()
        replies.flush()


def main() -> None:
    with open(3, "rb") as requests, open(4, "wb", 1 << 16) as replies:
        try:
            solution = load(sys.argv[1], sys.argv[2])
        except Exception as error:
            replies.write(frame("L", 0, describe(error)))
            return
        replies.write(frame("R", 0, ""))
        replies.flush()
        serve(solution, requests, replies)


if __name__ == "__main__":
    main()
