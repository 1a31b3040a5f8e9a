from collections import defaultdict


def find_tiles(m, n, grid):
    tiles = defaultdict(list)
    for r in range(m):
        for c in range(n):
            if grid[r][c].isalpha():
                tiles[grid[r][c]].append((r, c))
    return tiles


def row_part(grid, r, c1, c2):
    lo, hi = min(c1, c2), max(c1, c2)
    return grid[r][lo:hi + 1]


def col_part(grid, c, r1, r2):
    # 위에서부터 읽었으므로 r1 <= r2
    return [grid[r][c] for r in range(r1, r2 + 1)]


def only(cells, letter):
    for v in cells:
        if v != '.' and v != letter:
            return False
    return True


def can_erase(grid, letter, points):
    (r1, c1), (r2, c2) = points

    # ㄱ 모양
    path = row_part(grid, r1, c1, c2) + col_part(grid, c2, r1, r2)
    if only(path, letter):
        return True

    # ㄴ 모양
    path = col_part(grid, c1, r1, r2) + row_part(grid, r2, c1, c2)
    return only(path, letter)


def solution(m, n, board):
    grid = [list(line) for line in board]
    tiles = find_tiles(m, n, grid)
    remain = sorted(tiles)
    answer = ''

    while remain:
        for letter in remain:
            if can_erase(grid, letter, tiles[letter]):
                break
        else:
            return 'IMPOSSIBLE'

        for r, c in tiles[letter]:
            grid[r][c] = '.'
        remain.remove(letter)
        answer += letter

    return answer
