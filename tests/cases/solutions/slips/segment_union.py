from string import ascii_uppercase

# Union-find idea: empty cells only ever get added, so runs of empty cells
# only ever merge. One structure joins cells sideways, the other up and down.


class DisjointSet:
    def __init__(self, size):
        self.parent = list(range(size))
        self.weight = [1] * size

    def find(self, v):
        root = v
        while self.parent[root] != root:
            root = self.parent[root]
        while v != root:
            above = self.parent[v]
            self.parent[v] = root
            v = above
        return root

    def union(self, u, v):
        u = self.find(u)
        v = self.find(v)
        if u == v:
            return
        if self.weight[u] < self.weight[v]:
            u, v = v, u
        self.parent[v] = u
        self.weight[u] += self.weight[v]

    def same(self, u, v):
        return self.find(u) == self.find(v)


class Puzzle:
    def __init__(self, m, n, board):
        self.m = m
        self.n = n
        self.free = [False] * (m * n)
        self.hor = DisjointSet(m * n)
        self.ver = DisjointSet(m * n)
        self.tiles = {}

        flat = "".join(board)
        for idx, ch in enumerate(flat):
            if ch == ".":
                self.open_cell(idx)
        for ch in ascii_uppercase:
            at = flat.find(ch)
            if at != -1:
                self.tiles[ch] = (at, flat.rfind(ch))

    def open_cell(self, idx):
        row, col = divmod(idx, self.n)
        self.free[idx] = True
        if col > 0 and self.free[idx - 1]:
            self.hor.union(idx, idx - 1)
        if col + 1 < self.n and self.free[idx + 1]:
            self.hor.union(idx, idx + 1)
        if row > 0 and self.free[idx - self.n]:
            self.ver.union(idx, idx - self.n)
        if row + 1 < self.m and self.free[idx + self.n]:
            self.ver.union(idx, idx + self.n)

    def gap_is_empty(self, sets, a, b, stride):
        # a and b are different cells of one line; look strictly between them
        lo = min(a, b) + stride
        hi = max(a, b) - stride
        if lo > hi:
            return True
        return self.free[lo] and sets.same(lo, hi)

    def row_gap(self, a, b):
        return self.gap_is_empty(self.hor, a, b, 1)

    def col_gap(self, a, b):
        return self.gap_is_empty(self.ver, a, b, self.n)

    def can_match(self, ch):
        a, b = self.tiles[ch]
        row_a, col_a = divmod(a, self.n)
        row_b, col_b = divmod(b, self.n)

        if row_a == row_b:
            return self.row_gap(a, b)
        if col_a == col_b:
            return self.col_gap(a, b)

        corner = row_a * self.n + col_b
        if self.free[corner]:
            if self.row_gap(a, corner) and self.col_gap(corner, b):
                return True

        corner = row_b * self.n + col_a
        if self.free[corner]:
            if self.col_gap(a, corner) and self.row_gap(corner, b):
                return True

        return False

    def match(self, ch):
        for idx in self.tiles.pop(ch):
            self.open_cell(idx)

    def letters(self):
        return sorted(self.tiles)

    def solved(self):
        return not self.tiles


def solution(m, n, board):
    puzzle = Puzzle(m, n, board)
    history = []

    progress = True
    while progress:
        progress = False
        for ch in puzzle.letters():
            if puzzle.can_match(ch):
                puzzle.match(ch)
                history.append(ch)
                progress = True
                # a smaller letter may have been freed
                break

    if puzzle.solved():
        return "".join(history)
    return "IMPOSSIBLE"
