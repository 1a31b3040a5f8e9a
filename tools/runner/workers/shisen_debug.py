"""The instruments of a Python debug build. README.md says what asks for each."""

import ast
import copy
import os
import signal
import sys
import traceback
import types
from collections import Counter
from typing import Any, Callable, Dict, Iterator, List, Optional, Tuple

Solution = Callable[[int, int, List[str]], object]


def state_of(module: Dict[str, Any]) -> Iterator[Tuple[str, Callable[[], None]]]:
    """Whatever can keep a value between calls, each with a way to put today's value back."""
    def restorer(put: Callable[[str, object], None], name: str, value: object) -> Any:
        try:
            saved = copy.deepcopy(value)
        except Exception:
            return lambda: None
        return lambda: put(name, saved)

    def setter(owner: object) -> Callable[[str, object], None]:
        return lambda name, value: setattr(owner, name, value)

    for name, value in list(module.items()):
        if name.startswith("__") or isinstance(value, types.ModuleType):
            continue
        if isinstance(value, type) and value.__module__ == module["__name__"]:
            for member, held in list(vars(value).items()):
                if not member.startswith("__") and not callable(held):
                    yield f"{name}.{member}", restorer(setter(value), member, held)
        elif hasattr(value, "cache_clear"):
            yield name, value.cache_clear
        elif isinstance(value, types.FunctionType) and value.__defaults__:
            yield name, restorer(setter(value), "__defaults__", value.__defaults__)
        elif not callable(value):
            yield name, restorer(module.__setitem__, name, value)


def list_variables(source: bytes, module: Dict[str, Any]) -> None:
    lines: Dict[str, int] = {}

    def note(node: ast.AST, prefix: str) -> None:
        if isinstance(node, ast.FunctionDef):
            lines.setdefault(prefix + node.name, node.lineno)
            return
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            lines.setdefault(prefix + node.id, node.lineno)
        for child in ast.iter_child_nodes(node):
            note(child, node.name + "." if isinstance(node, ast.ClassDef) else prefix)

    note(ast.parse(source), "")
    for name, _ in state_of(module):
        if name in lines:
            print("\nvariable", lines[name], name, name)


class Instrumented:
    """A solution, with what the environment asks for done round each call."""

    def __init__(self, solution: Solution, module: types.ModuleType, file: str,
                 send_trace: Callable[[str], None]) -> None:
        self.solution = solution
        self.file = file
        self.send_trace = send_trace
        self.counts: "Counter[int]" = Counter()
        self.calls = 0
        call, *names = os.environ.get("SHISEN_RESET", "-1").split()
        self.reset_at = int(call)
        self.resets = [reset for name, reset in state_of(vars(module))
                       if name in names] if names else []
        self.seconds = int(os.environ.get("SHISEN_TRACE", "0")) / 1000
        signal.signal(signal.SIGPROF, self.stop)

    def count(self, frame: types.FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != self.file:
            return None
        if event == "line":
            self.counts[frame.f_lineno] += 1
        return self.count

    def end_trace(self) -> None:
        sys.settrace(None)
        signal.setitimer(signal.ITIMER_PROF, 0)
        self.send_trace(" ".join(f"{line}:{count}" for line, count in self.counts.items()))
        self.counts.clear()

    def print_stack(self, frames: traceback.StackSummary) -> None:
        for frame in reversed(frames):
            if frame.filename == self.file:
                print("\nshisen frame", frame.lineno, file=sys.__stderr__, flush=True)

    def stop(self, _: int, frame: Optional[types.FrameType]) -> None:
        self.end_trace()
        self.print_stack(traceback.extract_stack(frame))
        os._exit(0)

    def __call__(self, m: int, n: int, rows: List[str]) -> object:
        for reset in self.resets if self.calls == self.reset_at else []:
            reset()
        self.calls += 1
        if self.seconds:
            signal.setitimer(signal.ITIMER_PROF, self.seconds)
            sys.settrace(self.count)
        try:
            return self.solution(m, n, rows)
        except (Exception, SystemExit) as error:
            self.print_stack(traceback.extract_tb(error.__traceback__))
            raise
        finally:
            if self.seconds:
                self.end_trace()
