# 리틀 프렌즈 사천성
# 각 타일에서 네 방향으로 뻗을 수 있는 범위를 구해서 십자가 만나는지 본다
EMPTY = 0
WALL = -1

field = []
spots = []


def init(m, n, board):
  global field, spots
  field = [[WALL] * (n + 2) for _ in range(m + 2)]
  spots = [[] for _ in range(27)]
  for y, line in enumerate(board, 1):
    for x, ch in enumerate(line, 1):
      if ch == '.':
        field[y][x] = EMPTY
      elif ch != '*':
        num = ord(ch) - 64
        field[y][x] = num
        spots[num].append((y, x))


def stretch(y, x, dy, dx):
  me = field[y][x]
  steps = 0
  while field[y + dy][x + dx] in (EMPTY, me):
    y += dy
    x += dx
    steps += 1
  return steps


def cross(y, x):
  up = y - stretch(y, x, -1, 0)
  down = y + stretch(y, x, 1, 0)
  left = x - stretch(y, x, 0, -1)
  right = x + stretch(y, x, 0, 1)
  return up, down, left, right


def check(num):
  (ay, ax), (by, bx) = spots[num]
  au, ad, al, ar = cross(ay, ax)
  bu, bd, bl, br = cross(by, bx)
  if al <= bx <= ar and bu <= ay <= bd:
    return True
  if bl <= ax <= br and au <= by <= ad:
    return True
  return False


def solution(m, n, board):
  init(m, n, board)
  result = ""
  changed = True
  while changed:
    changed = False
    for num in range(1, 27):
      if spots[num] and check(num):
        for y, x in spots[num]:
          field[y][x] = EMPTY
        spots[num] = []
        result += chr(num + 64)
        changed = True
        break
  return "IMPOSSIBLE" if any(spots) else result
