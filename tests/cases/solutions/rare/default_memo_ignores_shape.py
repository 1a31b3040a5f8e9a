# Mistake: the memo is a default argument keyed by the joined cells, so a later board with the same cells in another shape reuses it.
def connects(state, n, a, b):
    p = a
    while True:
        if p % n != b % n:
            p += 1 if p % n < b % n else -1
        else:
            p += n if p < b else -n
        if p == b:
            return True
        if state[p] != '.':
            return False


def finish(state, n, memo={}):
    letters = sorted(set(state) - {'.', '*'})
    if not letters:
        return ''
    if state in memo:
        return memo[state]
    result = None
    for ch in letters:
        a, b = state.find(ch), state.rfind(ch)
        if connects(state, n, a, b) or connects(state, n, b, a):
            rest = finish(state.replace(ch, '.'), n)
            result = None if rest is None else ch + rest
            break
    memo[state] = result
    return result


def solution(m, n, board):
    order = finish(''.join(board), n)
    return 'IMPOSSIBLE' if order is None else order
