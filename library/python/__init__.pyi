"""Shisen-Sho: solve, play and generate boards. A board is a list of rows."""

from collections.abc import Callable, Sequence
from typing import final

__version__: str


@final
class Counterexample:
    @property
    def board(self) -> list[str]: ...
    @property
    def expected(self) -> str: ...
    @property
    def actual(self) -> str | None: ...
    @property
    def message(self) -> str: ...


def solve(rows: Sequence[str], *,
          bends: int = 1, ring: bool = False, copies: int = 2, kinds: int = 26,
          gravity: bool = False) -> str | None: ...


def clearable(rows: Sequence[str], *, node_budget: int = 1_000_000,
              bends: int = 1, ring: bool = False, copies: int = 2, kinds: int = 26,
              gravity: bool = False) -> bool | None: ...


def depth(rows: Sequence[str], *,
          bends: int = 1, ring: bool = False, copies: int = 2, kinds: int = 26,
          gravity: bool = False) -> int | None: ...


def orders(rows: Sequence[str], *, node_budget: int = 4_000_000,
           bends: int = 1, ring: bool = False, copies: int = 2, kinds: int = 26,
           gravity: bool = False) -> int | None: ...


def moves(rows: Sequence[str], *,
          bends: int = 1, ring: bool = False, copies: int = 2, kinds: int = 26,
          gravity: bool = False) -> list[tuple[int, int, int, int]]: ...


def play(rows: Sequence[str], move: Sequence[int], *,
         bends: int = 1, ring: bool = False, copies: int = 2, kinds: int = 26,
         gravity: bool = False) -> list[str]: ...


def generate(family: str = "mix", *, seed: int = 0, index: int = 0,
             rows: int | None = None, cols: int | None = None, pairs: int | None = None,
             wall_share: float | None = None,
             bends: int = 1, ring: bool = False, copies: int = 2, kinds: int = 26,
             gravity: bool = False) -> list[str]: ...


def benchmark_boards(set: str) -> list[list[str]]: ...


def find_counterexample(function: Callable[[int, int, list[str]], object], *,
                        family: str | None = None, seed: int | None = None,
                        count: int | None = None,
                        rows: int | None = None, cols: int | None = None, pairs: int | None = None,
                        wall_share: float | None = None,
                        bends: int = 1, ring: bool = False, copies: int = 2, kinds: int = 26,
                        gravity: bool = False) -> Counterexample | None: ...
