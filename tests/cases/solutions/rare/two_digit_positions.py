# Mistake: 1-based positions are written with two digits each, so a tile in the 100th row is read back in the wrong place.
def label(r, c):
    return '%02d%02d' % (r, c)


def unlabel(text):
    return int(text[:2]), int(text[2:])


def sight(cells, pos):
    seen = {pos}
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        r, c = pos[0] + dr, pos[1] + dc
        while cells.get((r, c)) == '.':
            seen.add((r, c))
            r, c = r + dr, c + dc
    return seen


def solution(m, n, board):
    cells, labels = {}, {}
    for r, row in enumerate(board, 1):
        for c, ch in enumerate(row, 1):
            cells[r, c] = ch
            if ch not in '.*':
                labels.setdefault(ch, []).append(label(r, c))
    answer = ''
    while labels:
        for ch in sorted(labels):
            a, b = map(unlabel, labels[ch])
            touching = abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1
            if touching or sight(cells, a) & sight(cells, b):
                cells[a] = cells[b] = '.'
                del labels[ch]
                answer += ch
                break
        else:
            return 'IMPOSSIBLE'
    return answer
