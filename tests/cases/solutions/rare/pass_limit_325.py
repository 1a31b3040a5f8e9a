# Mistake: the loop allows 26 * 25 / 2 tests, but 26 pairs freed in (nearly) reverse order need up to 26 * 27 / 2.
MAX_TESTS = 26 * 25 // 2


def walk(grid, start, goal, row_first):
    r, c = start
    while True:
        if c != goal[1] and (row_first or r == goal[0]):
            c += 1 if goal[1] > c else -1
        else:
            r += 1 if goal[0] > r else -1
        if (r, c) == goal:
            return True
        if grid[r][c] != '.':
            return False


def solution(m, n, board):
    grid = [list(row) for row in board]
    tiles = sorted((grid[r][c], (r, c)) for r in range(m) for c in range(n)
                   if grid[r][c].isupper())
    order = []
    i = 0
    for _ in range(MAX_TESTS):
        if i >= len(tiles):
            break
        (ch, a), (_, b) = tiles[i:i + 2]
        if walk(grid, a, b, True) or walk(grid, a, b, False):
            grid[a[0]][a[1]] = grid[b[0]][b[1]] = '.'
            order.append(ch)
            del tiles[i:i + 2]
            i = 0
        else:
            i += 2
    return 'IMPOSSIBLE' if tiles else ''.join(order)
