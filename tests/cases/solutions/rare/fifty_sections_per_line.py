# Mistake: a line has 50 sections between walls at most, but '.*.*' over 100 cells opens a 51st after its last wall.
def split_line(line):
    sections = [[] for _ in range(50)]
    owner = []
    k = 0
    for i, ch in enumerate(line):
        if ch == '*' and i > 0 and line[i - 1] != '*':
            k += 1
        current = sections[k]
        if ch.isalpha():
            current.append((i, ch))
        owner.append(None if ch == '*' else current)
    return owner


def clear(owner, a, b, ignore):
    if owner[a] is None or owner[a] is not owner[b]:
        return False
    lo, hi = sorted((a, b))
    return all(ch in ignore for i, ch in owner[a] if lo <= i <= hi)


def solution(m, n, board):
    rows = [split_line(row) for row in board]
    cols = [split_line(col) for col in zip(*board)]
    flat = ''.join(board)
    todo = sorted(set(flat) - set('.*'))
    answer = ''
    while todo:
        for ch in todo:
            r1, c1 = divmod(flat.index(ch), n)
            r2, c2 = divmod(flat.rindex(ch), n)
            if any(clear(rows[r], c1, c2, answer + ch) and clear(cols[c], r1, r2, answer + ch)
                   for r, c in ((r1, c2), (r2, c1))):
                break
        else:
            return 'IMPOSSIBLE'
        todo.remove(ch)
        answer += ch
    return answer
