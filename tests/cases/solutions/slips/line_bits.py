"""Little Friends Shisen-Sho.

Each row and each column is one big integer with a 1 for every occupied cell,
so a straight segment is tested with a single AND.
"""

EMPTY = "."
WALL = "*"


def span(a, b):
    """Mask with the bits a..b set, both ends included, in either order."""
    if a > b:
        a, b = b, a
    width = b - a + 1
    return ((1 << width) - 1) << a


class BitBoard:
    """The occupied cells, stored once by row and once by column."""

    def __init__(self, height, width):
        self.rows = [0] * height
        self.cols = [0] * width

    def put(self, r, c):
        self.rows[r] |= 1 << c
        self.cols[c] |= 1 << r

    def take(self, r, c):
        self.rows[r] &= ~(1 << c)
        self.cols[c] &= ~(1 << r)

    def row_open(self, r, c1, c2):
        return (self.rows[r] & span(c1, c2)) == 0

    def col_open(self, c, r1, r2):
        return (self.cols[c] & span(r1, r2)) == 0


class Pair:
    def __init__(self, letter, first, second):
        self.letter = letter
        self.first = first
        self.second = second

    def lift(self, bits):
        bits.take(*self.first)
        bits.take(*self.second)

    def drop(self, bits):
        bits.put(*self.first)
        bits.put(*self.second)

    def has_route(self, bits):
        """Only meaningful while the pair is lifted off the board."""
        r1, c1 = self.first
        r2, c2 = self.second

        # the four sides of the rectangle that the tiles span
        top = bits.row_open(r1, c1, c2)
        bottom = bits.row_open(r2, c1, c2)
        near = bits.col_open(c1, r1, r2)
        far = bits.col_open(c2, r1, r2)

        if top and far:
            return True
        if near and bottom:
            return True
        return False

    def try_remove(self, bits):
        self.lift(bits)
        if self.has_route(bits):
            return True
        # no luck, put the tiles back
        self.drop(bits)
        return False


def load_bits(m, n, board):
    bits = BitBoard(m, n)
    for r in range(m):
        for c in range(n):
            if board[r][c] != EMPTY:
                bits.put(r, c)
    return bits


def load_pairs(board):
    seen = {}
    pairs = []
    for r, line in enumerate(board):
        for c, ch in enumerate(line):
            if ch in (EMPTY, WALL):
                continue
            if ch in seen:
                pairs.append(Pair(ch, seen[ch], (r, c)))
            else:
                seen[ch] = (r, c)
    pairs.sort(key=lambda p: p.letter)
    return pairs


def remove_one(pairs, bits):
    """Removes the smallest pair that can go and returns its letter."""
    for i in range(len(pairs)):
        if pairs[i].try_remove(bits):
            return pairs.pop(i).letter
    return None


def play(pairs, bits):
    order = []
    while pairs:
        letter = remove_one(pairs, bits)
        if letter is None:
            break
        order.append(letter)
    return order


def solution(m, n, board):
    bits = load_bits(m, n, board)
    pairs = load_pairs(board)
    expected = len(pairs)

    order = play(pairs, bits)

    if len(order) != expected:
        return "IMPOSSIBLE"
    return "".join(order)
