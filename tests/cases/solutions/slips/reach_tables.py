# For every cell keep how many empty cells lie right next to it on the left,
# on the right and below. A route is then checked with a few look-ups.
# When a tile goes, only its row and its column are counted again.

grid = []
left = []
right = []
down = []
H = 0
W = 0


def make_table():
    return [[0] * W for _ in range(H)]


def count_row(y):
    left[y][0] = 0
    for x in range(1, W):
        if grid[y][x - 1] == '.':
            left[y][x] = left[y][x - 1] + 1
        else:
            left[y][x] = 0

    right[y][W - 1] = 0
    for x in range(W - 2, -1, -1):
        if grid[y][x + 1] == '.':
            right[y][x] = right[y][x + 1] + 1
        else:
            right[y][x] = 0


def count_column(x):
    run = 0
    for y in range(H - 1, -1, -1):
        down[y][x] = run
        if grid[y][x] == '.':
            run += 1
        else:
            run = 0


def setup(m, n, board):
    global grid, left, right, down, H, W
    H = m
    W = n
    grid = [list(row) for row in board]
    left = make_table()
    right = make_table()
    down = make_table()
    for y in range(H):
        count_row(y)
    for x in range(W):
        count_column(x)


def find_tiles():
    where = {}
    for y in range(H):
        for x in range(W):
            ch = grid[y][x]
            if 'A' <= ch <= 'Z':
                where.setdefault(ch, []).append((y, x))
    return where


def sees_sideways(y, x, tx):
    # are all cells strictly between (y, x) and (y, tx) empty?
    gap = abs(tx - x) - 1
    if tx > x:
        return right[y][x] >= gap
    return left[y][x] >= gap


def sees_below(y, x, ty):
    # the same for (y, x) and (ty, x), with ty below y
    gap = ty - y - 1
    return down[y][x] >= gap


def connected(a, b):
    # a was found first, so it is never below b
    ay, ax = a
    by, bx = b

    if ay == by:
        return sees_sideways(ay, ax, bx)
    if ax == bx:
        return sees_below(ay, ax, by)

    if grid[ay][bx] == '.':
        if sees_sideways(ay, ax, bx) and sees_below(ay, bx, by):
            return True

    if grid[by][ax] == '.':
        if sees_below(ay, ax, by) and sees_sideways(by, ax, bx):
            return True

    return False


def clear_cell(y, x):
    grid[y][x] = '.'
    count_row(y)
    count_column(x)


def removable_letters(where):
    result = []
    for ch, cells in where.items():
        if connected(cells[0], cells[1]):
            result.append(ch)
    return result


def solution(m, n, board):
    setup(m, n, board)
    where = find_tiles()
    answer = ''

    while len(where) > 0:
        candidates = removable_letters(where)
        if not candidates:
            return 'IMPOSSIBLE'

        ch = min(candidates)
        for y, x in where[ch]:
            clear_cell(y, x)
        del where[ch]
        answer += ch

    return answer
