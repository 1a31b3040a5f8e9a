# Mistake: empty is 0, a wall -1, a tile ord(ch), and a route is open if it sums to 0; an A and 65 walls also do.
def encode(ch):
    if ch == '.':
        return 0
    if ch == '*':
        return -1
    return ord(ch)


def route_sum(grid, a, b):
    (r1, c1), (r2, c2) = a, b
    total = sum(grid[r1][min(c1, c2):max(c1, c2) + 1])
    total += sum(grid[r][c2] for r in range(min(r1, r2), max(r1, r2) + 1))
    return total - grid[r1][c2] - grid[r1][c1] - grid[r2][c2]


def solution(m, n, board):
    grid = [[encode(ch) for ch in row] for row in board]
    places = {}
    for r in range(m):
        for c in range(n):
            if grid[r][c] > 0:
                places.setdefault(grid[r][c], []).append((r, c))
    codes = []
    while places:
        ready = [code for code, (a, b) in places.items()
                 if route_sum(grid, a, b) == 0 or route_sum(grid, b, a) == 0]
        if not ready:
            return 'IMPOSSIBLE'
        codes.append(min(ready))
        for r, c in places.pop(codes[-1]):
            grid[r][c] = 0
    return ''.join(map(chr, codes))
