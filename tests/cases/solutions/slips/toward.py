from collections import deque

DX = [0, 0, 1, -1]
DY = [1, -1, 0, 0]


def solution(m, n, board):
    arr = [list(s) for s in board]
    start = {}
    goal = {}

    for i in range(0, m):
        for j in range(n):
            ch = arr[i][j]
            if ch == '.' or ch == '*':
                continue
            if ch not in start:
                start[ch] = (i, j)
            else:
                goal[ch] = (i, j)

    def bfs(ch):
        sx, sy = start[ch]
        gx, gy = goal[ch]
        q = deque()
        q.append((sx, sy, -1, 0))  # x, y, direction, bends
        while q:
            x, y, prev, bends = q.popleft()
            dist = abs(gx - x) + abs(gy - y)
            for d in range(4):
                nx = x + DX[d]
                ny = y + DY[d]
                # only steps that get closer, so we never leave the board
                if abs(gx - nx) + abs(gy - ny) > dist:
                    continue
                nb = bends
                if prev != -1 and prev != d:
                    nb += 1
                if nb >= 2:
                    continue
                if nb == 1 and nx != gx and ny != gy:
                    continue
                if nx == gx and ny == gy:
                    return True
                if arr[nx][ny] == '.':
                    q.append((nx, ny, d, nb))
        return False

    answer = []
    keys = sorted(start.keys())
    i = 0
    while i < len(keys):
        ch = keys[i]
        if not bfs(ch):
            i += 1
            continue
        for x, y in (start[ch], goal[ch]):
            arr[x][y] = '.'
        answer.append(keys.pop(i))
        i = 0

    if len(keys) > 0:
        return "IMPOSSIBLE"
    return "".join(answer)
