# Mistake: rows are padded with walls up to a multiple of 16, so at widths 16, 32, ... there is no wall and rays wrap round.
def ray(cells, start, step):
    p = start + step
    while cells[p] == '.':
        yield p
        p += step


def partner(cells, start, stride):
    for step, side in ((1, stride), (-1, stride), (stride, 1), (-stride, 1)):
        corners = list(ray(cells, start, step))
        shots = [(start, step)] + [(p, s) for p in corners for s in (side, -side)]
        for p, s in shots:
            p += s
            while cells[p] == '.':
                p += s
            if p != start and cells[p] == cells[start]:
                return p
    return None


def solution(m, n, board):
    stride = (n + 15) // 16 * 16
    rows = [''] + list(board) + ['']
    cells = list(''.join(row.ljust(stride, '*') for row in rows))
    todo = sorted({ch: p for p, ch in enumerate(cells) if ch.isalpha()}.items())
    answer = ''
    while todo:
        for ch, p in todo:
            q = partner(cells, p, stride)
            if q is not None:
                cells[p] = cells[q] = '.'
                todo.remove((ch, p))
                answer += ch
                break
        else:
            return 'IMPOSSIBLE'
    return answer
