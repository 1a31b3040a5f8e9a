# Mistake: find() is recursive and unions ignore rank, so a long winding corridor makes a chain over the recursion limit.
def solution(m, n, board):
    cells = list(''.join(board))
    parent = list(range(m * n))

    def find(x):
        if parent[x] != x:
            parent[x] = find(parent[x])
        return parent[x]

    pairs = {}
    for p, ch in enumerate(cells):
        if ch == '*':
            continue
        if p % n and cells[p - 1] != '*':
            parent[find(p - 1)] = p
        if p >= n and cells[p - n] != '*':
            parent[find(p - n)] = p
        if ch != '.':
            pairs.setdefault(ch, []).append(p)
    if any(find(a) != find(b) for a, b in pairs.values()):
        return 'IMPOSSIBLE'

    def open_route(a, b):
        corner = a - a % n + b % n
        across = cells[min(a, corner):max(a, corner) + 1]
        down = cells[min(b, corner):max(b, corner) + 1:n]
        return set(across + down) <= {'.', cells[a]}

    answer = ''
    while pairs:
        ready = [ch for ch, (a, b) in pairs.items() if open_route(a, b) or open_route(b, a)]
        if not ready:
            return 'IMPOSSIBLE'
        answer += min(ready)
        for p in pairs.pop(min(ready)):
            cells[p] = '.'
    return answer
