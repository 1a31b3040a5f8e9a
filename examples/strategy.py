"""A strategy for `shisen study play`: take the two tiles that are farthest apart."""


def choose(board: list[str], moves: list[tuple[int, int, int, int]]) -> int:
    distances = [abs(r1 - r2) + abs(c1 - c2) for r1, c1, r2, c2 in moves]
    return distances.index(max(distances))
