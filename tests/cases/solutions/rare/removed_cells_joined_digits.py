# Mistake: removed cells are named str(r) + str(c), so removing a tile at (1, 12) also frees one at (11, 2).
def name(r, c):
    return str(r) + str(c)


def between(a, b):
    return range(min(a, b), max(a, b) + 1)


def solution(m, n, board):
    pairs = {}
    for r, row in enumerate(board):
        for c, ch in enumerate(row):
            if ch.isalpha():
                pairs.setdefault(ch, []).append((r, c))
    removed = set()

    def free(r, c, me):
        ch = board[r][c]
        if ch == '*':
            return False
        return ch == '.' or ch == me or name(r, c) in removed

    def joins(me):
        (r1, c1), (r2, c2) = pairs[me]
        return any(all(free(row, c, me) for c in between(c1, c2))
                   and all(free(r, col, me) for r in between(r1, r2))
                   for row, col in ((r1, c2), (r2, c1)))

    answer = ''
    while pairs:
        me = next(filter(joins, sorted(pairs)), None)
        if me is None:
            return 'IMPOSSIBLE'
        for r, c in pairs.pop(me):
            removed.add(name(r, c))
        answer += me
    return answer
