import heapq
from collections import defaultdict

# Each route is a list of cells with a cursor. The cursor walks on until it
# meets something, and the route then sleeps on that letter. When the letter
# is removed the route wakes up and goes on from where it stopped.

OPEN = 0
WAITING = 1
DEAD = 2


def direction(src, dst):
    """The step (-1, 0 or 1) that brings src closer to dst."""
    if src == dst:
        return 0
    return 1 if src < dst else -1


def leg(src, dst):
    """Cells after src up to and including dst, on a straight line."""
    i, j = src
    di = direction(i, dst[0])
    dj = direction(j, dst[1])
    cells = []
    while (i, j) != dst:
        i += di
        j += dj
        cells.append((i, j))
    return cells


class Route:
    """One way of joining the two tiles of a letter."""

    def __init__(self, owner, start, corner, end):
        self.owner = owner
        cells = leg(start, corner) + leg(corner, end)
        self.cells = cells[:-1]  # the last one is the partner tile
        self.cursor = 0
        self.blocker = None

    def advance(self, board, removed):
        while self.cursor < len(self.cells):
            i, j = self.cells[self.cursor]
            value = board[i][j]
            if value == "*":
                return DEAD
            if value != "." and value not in removed:
                self.blocker = value
                return WAITING
            self.cursor += 1
        return OPEN


class Scheduler:
    """Holds the letters that can go, smallest on top."""

    def __init__(self, board):
        self.board = board
        self.removed = set()
        self.pushed = set()
        self.sleepers = defaultdict(list)
        self.heap = []

    def run_route(self, route):
        if route.owner in self.pushed:
            return
        status = route.advance(self.board, self.removed)
        if status == OPEN:
            self.pushed.add(route.owner)
            heapq.heappush(self.heap, route.owner)
        elif status == WAITING:
            self.sleepers[route.blocker].append(route)

    def has_move(self):
        return len(self.heap) > 0

    def take_smallest(self):
        letter = heapq.heappop(self.heap)
        self.removed.add(letter)
        for route in self.sleepers.pop(letter, []):
            self.run_route(route)
        return letter


def tile_positions(m, n, board):
    positions = defaultdict(list)
    for i in range(m):
        for j in range(n):
            if board[i][j].isalpha():
                positions[board[i][j]].append((i, j))
    return positions


def corners_of(p, q):
    # tiles on one line have a single, straight route
    if p[0] == q[0] or p[1] == q[1]:
        return [p]
    return [
        (p[0], q[1]),
        (q[0], p[1]),
    ]


def all_routes(positions):
    routes = []
    for letter in positions:
        p, q = positions[letter]
        for corner in corners_of(p, q):
            routes.append(Route(letter, p, corner, q))
    return routes


def solution(m, n, board):
    positions = tile_positions(m, n, board)

    scheduler = Scheduler(board)
    for route in all_routes(positions):
        scheduler.run_route(route)

    # removing a pair never closes a route, so greedy is fine
    picked = []
    while scheduler.has_move():
        picked.append(scheduler.take_smallest())

    # anything left over is stuck for good
    if len(picked) == len(positions):
        return "".join(picked)
    return "IMPOSSIBLE"
