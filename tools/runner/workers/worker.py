"""The worker's side of the protocol in README.md, for Python.

Arguments: the path, the copy and the name of the Source, and then "strategy" if it is one.
"""

from __future__ import annotations

import io
import os
import resource
import sys
import time
import types

# Importing `typing` would take a quarter of each start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO, Callable, Dict, List, Tuple

    Solution = Callable[[int, int, List[str]], object]


class Source:
    """A solution's file: where it lies, its name for messages, and a copy that Python can read."""

    def __init__(self, path: str, copy: str, name: str) -> None:
        self.path = path
        self.name = name
        # A file of another name may import a solution.py of its own.
        self.module = "solution" if os.path.basename(path) == "solution.py" else "your_solution"
        with open(copy, "rb") as file:
            self.text = file.read()


def describe(error: BaseException) -> str:
    import traceback  # Only now, since it would slow every start.

    frames = [frame for frame in traceback.extract_tb(error.__traceback__)
              if frame.filename != __file__]
    summary = traceback.format_exception_only(type(error), error)
    return "".join(summary + traceback.format_list(frames[-3:])).rstrip()


class NoSolution(Exception):
    pass


class NoInput(io.RawIOBase):
    """Standard input while the file loads: empty, but it ends a loop that never stops reading."""

    reads = 0

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, _: object) -> int:
        self.reads += 1
        if self.reads > 10_000:
            raise EOFError("EOF when reading a line")
        return 0


def compiled(source: Any, name: str, flags: int = 0) -> Any:
    """The user's code must not inherit this file's import from __future__."""
    return compile(source, name, "exec", flags, dont_inherit=True)


def run_rest(source: bytes, name: str, after_line: int, names: Dict[str, object],
             wanted: str) -> None:
    """Runs the statements after one that failed for lack of input, and ignores their errors."""
    import __future__
    import ast

    flags = compiled(source, name).co_flags & __future__.annotations.compiler_flag
    for statement in ast.parse(source, name).body:
        if statement.lineno > after_line:
            try:
                exec(compiled(ast.Module([statement], []), name, flags), names)
            except ImportError:
                if wanted not in names:
                    raise
            except (Exception, SystemExit):
                pass


def is_installed(path: str) -> bool:
    return path.startswith(os.path.dirname(os.__file__) + os.sep) or "-packages" + os.sep in path


def ignore_bytecode() -> None:
    """A file in __pycache__ may be of another version of the user's module, yet look fresh."""
    from importlib.machinery import SourceFileLoader

    cached = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> Any:
        if is_installed(loader.path):
            return cached(loader, name)
        return compiled(loader.get_data(loader.path), loader.path)

    setattr(SourceFileLoader, "get_code", get_code)


def load(file: Source, signature: str = "solution(m, n, board)") -> Callable[..., object]:
    path, name, source = file.path, file.name, file.text
    wanted = signature.partition("(")[0]
    sys.argv = [name]
    sys.path[0] = os.path.dirname(path)
    module = sys.modules[file.module] = types.ModuleType(file.module)
    module.__file__ = path
    no_input = NoInput()
    sys.stdin = io.TextIOWrapper(io.BufferedReader(no_input))
    try:
        exec(compiled(source, name), module.__dict__)
    except (Exception, SystemExit) as error:
        top = error.__traceback__ and error.__traceback__.tb_next
        was_read = no_input.reads > 0 or b"open(0" in source or b"os.read(0" in source
        exits = isinstance(error, SystemExit)
        if top and was_read and not isinstance(error, ImportError):
            if not (exits and wanted in module.__dict__):
                run_rest(source, name, top.tb_lineno, module.__dict__, wanted)
        elif not exits:
            raise
    sys.stdin = sys.__stdin__
    function: object = getattr(module, wanted, None)
    if not callable(function):
        raise NoSolution(f"there is no function {signature}")
    return function


def load_strategy(file: Source) -> Solution:
    """tools/study/strategies/player.cpp writes the request, and judges the reply."""
    import numbers
    import random

    random.seed(0)  # For what the file draws while it loads.
    choose = load(file, "choose(board, moves)")

    def answer(_m: int, _n: int, request: List[str]) -> str:
        rows, seed, *words = request[0].split()
        random.seed(int(seed))
        index = choose(rows.split("/"), list(zip(*[map(int, words)] * 4)))
        return str(index) if isinstance(index, numbers.Integral) else f"{index!r:.200}"

    return answer


class Drafts:
    """The file holds many edited texts, with zero bytes between. The row "#N" loads text N."""

    def __init__(self, file: Source) -> None:
        self.file = file
        self.texts = file.text.split(b"\0")
        self.solution: Solution = lambda *_: ""

    def __call__(self, m: int, n: int, rows: List[str]) -> object:
        try:
            if not rows[0].startswith("#"):
                return str(self.solution(m, n, rows))
            self.file.text = self.texts[int(rows[0][1:])]
            self.solution = load(self.file)
            return "loaded"
        except Exception:
            return ""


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
        return "S" if isinstance(error, RecursionError) else "X", 0, describe(error)
    elapsed = time.perf_counter_ns() - start
    if isinstance(answer, str):
        return "A", elapsed, answer
    return "B", elapsed, f"returned {answer!r:.200}, which is not a string"


def frame(kind: str, nanoseconds: int, text: str) -> bytes:
    body = (text if kind == "T" else text[:4096]).encode("utf-8", "backslashreplace")
    return f"{kind} {nanoseconds} {len(body)}\n".encode() + body


def timed_call(solution: Solution, rows: List[str]) -> bytes:
    """With the processor time of the call before its reply."""
    waits = resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw
    start = time.process_time_ns()
    reply = call(solution, rows)
    cpu_time = time.process_time_ns() - start
    has_waited = resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw != waits
    return frame("W" if has_waited else "C", cpu_time, "") + frame(*reply)


def serve(solution: Solution, requests: BinaryIO, replies: BinaryIO) -> None:
    for header in requests:
        count, hold = map(int, header.split())
        is_timed = hold == 2 or "SHISEN_CPU_TIMES" in os.environ
        for rows in [read_board(requests) for _ in range(count)]:
            replies.write(timed_call(solution, rows) if is_timed else frame(*call(solution, rows)))
            if hold == 0:
                replies.flush()
        replies.flush()


def profile(solution: Solution, requests: BinaryIO, replies: BinaryIO) -> None:
    """Serves, and then writes "SECONDS LINE NAME FILE" for each function, with tabs between."""
    import cProfile
    import functools

    profiler = cProfile.Profile(builtins=False)
    serve(functools.partial(profiler.runcall, solution), requests, replies)
    profiler.create_stats()
    with open(os.environ["SHISEN_PROFILE"], "w", encoding="utf-8", errors="replace") as file:
        for (path, line, name), times in profiler.stats.items():
            print(times[2], line, name, path, sep="\t", file=file)


def list_loaded_files(listing: str) -> None:
    """From now on, adds each file that is run or read to the listing, with a zero byte after it."""
    not_the_users = (os.path.dirname(os.__file__) + os.sep, "/proc/", "/sys/", "/etc/")
    descriptor = os.open(listing, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    listed = set()

    def note(event: str, arguments: Tuple[Any, ...]) -> None:
        if event == "exec":
            path = getattr(arguments[0], "co_filename", None)
        elif event == "import":
            path = arguments[1]  # Set only for an extension module.
        elif event == "open" and arguments[2] & os.O_ACCMODE == os.O_RDONLY:
            path = arguments[0]
        else:
            return
        if not isinstance(path, (str, os.PathLike)) or path in listed or not os.path.isfile(path):
            return
        listed.add(path)
        path = os.path.abspath(path)
        is_the_users = not path.startswith(not_the_users) or "-packages" in path
        if is_the_users and "__pycache__" not in path:
            os.write(descriptor, os.fsencode(path) + b"\0")

    sys.addaudithook(note)


def replay(path: str, copy: str) -> None:
    """Makes the calls of calls.txt, which stands beside this file, for a debugger."""
    ignore_bytecode()
    solution = load(Source(path, copy, copy))
    with open(os.path.join(os.path.dirname(__file__), "calls.txt"), "rb") as calls:
        while calls.peek(1):
            rows = read_board(calls)
            print(solution(len(rows), len(rows[0]), rows))


def main() -> None:
    file = Source(*sys.argv[1:4])
    is_strategy = "strategy" in sys.argv[4:]
    ignore_bytecode()
    if "SHISEN_DEBUG" in os.environ or "SHISEN_VARIABLES" in os.environ:
        import shisen_debug  # Now, since `load` takes this folder off the path.
    if "SHISEN_VARIABLES" in os.environ:
        load(file)
        shisen_debug.list_variables(file.text, vars(sys.modules[file.module]))
        return
    if "SHISEN_LOADED" in os.environ:
        list_loaded_files(os.environ["SHISEN_LOADED"])
    with open(3, "rb") as requests, open(4, "wb", 1 << 16) as replies:
        def send(kind: str, text: str) -> None:
            replies.write(frame(kind, 0, text))
            replies.flush()

        solution: Solution
        try:
            if is_strategy:
                solution = load_strategy(file)
            elif "SHISEN_DRAFT" in os.environ:
                solution = Drafts(file)
            else:
                solution = load(file)
        except NoSolution as error:
            send("L" if is_strategy else "N", str(error))
            return
        except Exception as error:
            send("L", describe(error))
            return
        if "SHISEN_DEBUG" in os.environ:
            solution = shisen_debug.Instrumented(solution, sys.modules[file.module],
                                                 file.name, lambda text: send("T", text))
        send("R", "")
        (profile if "SHISEN_PROFILE" in os.environ else serve)(solution, requests, replies)


if __name__ == "__main__":
    main()
