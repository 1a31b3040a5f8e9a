# Mistake: the move log ends with 'STUCK' at a dead end, and so does a real order that ends in S, T, U, C, K.
import re


def segment(line, a, b):
    return line[min(a, b):max(a, b) + 1]


def moves(flat, n):
    while True:
        letters = sorted(set(re.findall('[A-Z]', flat)))
        if not letters:
            return
        for ch in letters:
            r1, c1 = divmod(flat.find(ch), n)
            r2, c2 = divmod(flat.rfind(ch), n)
            one = segment(flat[r1 * n:], c1, c2) + segment(flat[c2::n], r1, r2)
            two = segment(flat[r2 * n:], c1, c2) + segment(flat[c1::n], r1, r2)
            if not one.strip('.' + ch) or not two.strip('.' + ch):
                flat = flat.replace(ch, '.')
                yield ch
                break
        else:
            yield 'STUCK'
            return


def solution(m, n, board):
    log = ''.join(moves(''.join(board), n))
    if log.endswith('STUCK'):
        return 'IMPOSSIBLE'
    return log
