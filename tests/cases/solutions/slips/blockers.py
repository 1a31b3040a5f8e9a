import heapq


class Route:
    """One L-shaped way between two tiles and the letters standing on it."""

    def __init__(self, owner, text):
        self.owner = owner
        self.dead = '*' in text
        self.waiting = set(text) - {'.', owner}

    def is_open(self):
        return not self.dead and len(self.waiting) == 0


def locate(flat, letter, width):
    a = divmod(flat.find(letter), width)
    b = divmod(flat.rfind(letter), width)
    return a, b


def make_routes(letter, a, b, rows, cols):
    top, bottom = a[0], b[0]
    left = min(a[1], b[1])
    right = max(a[1], b[1])
    across_first = rows[top][left:right + 1] + cols[b[1]][top:bottom + 1]
    down_first = cols[a[1]][top:bottom + 1] + rows[bottom][left:right + 1]
    return [Route(letter, across_first), Route(letter, down_first)]


def solution(m, n, board):
    flat = ''.join(board)
    cols = [flat[j::n] for j in range(n)]
    letters = [chr(code) for code in range(65, 91) if chr(code) in flat]

    routes = []
    for letter in letters:
        a, b = locate(flat, letter, n)
        routes.extend(make_routes(letter, a, b, board, cols))

    heap = []
    pushed = set()

    def collect():
        for route in routes:
            if route.owner in pushed:
                continue
            if route.is_open():
                pushed.add(route.owner)
                heapq.heappush(heap, route.owner)

    order = []
    collect()
    while heap:
        cur = heapq.heappop(heap)
        order.append(cur)
        for route in routes:
            route.waiting.discard(cur)
        collect()

    if len(order) < len(letters):
        return 'IMPOSSIBLE'
    return ''.join(order)
