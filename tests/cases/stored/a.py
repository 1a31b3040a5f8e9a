"""A correct solution in the judge's form.

Tests plant their faults in copies of it.
"""

from typing import Dict, List, Tuple


def solution(m: int, n: int, board: List[str]) -> str:
    spots: Dict[str, List[Tuple[int, int]]] = {}
    for row in range(m):
        for col in range(n):
            if board[row][col].isalpha():
                spots.setdefault(board[row][col], []).append((row, col))

    def joins(letter: str) -> bool:
        (top, a), (bottom, b) = spots[letter]
        for row, col in (top, b), (bottom, a):
            route = set(board[row][min(a, b):max(a, b) + 1])
            route.update(line[col] for line in board[top:bottom + 1])
            if "*" not in route and route & spots.keys() == {letter}:
                return True
        return False

    order = ""
    while spots:
        letter = next(filter(joins, sorted(spots)), None)
        if letter is None:
            return "IMPOSSIBLE"
        del spots[letter]
        order += letter
    return order
