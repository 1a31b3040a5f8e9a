import java.util.*;

class Solution {
  enum Dir {
    UP(-1, 0), RIGHT(0, 1), DOWN(1, 0), LEFT(0, -1);

    final int dy, dx;

    Dir(int dy, int dx) {
      this.dy = dy;
      this.dx = dx;
    }

    Dir cw() {
      return values()[(ordinal() + 1) % 4];
    }

    Dir ccw() {
      return values()[(ordinal() + 3) % 4];
    }
  }

  static class Pos {
    final int y, x;

    Pos(int y, int x) {
      this.y = y;
      this.x = x;
    }

    Pos go(Dir d) {
      return new Pos(y + d.dy, x + d.dx);
    }
  }

  String[] origin;
  int rows, cols;
  boolean[] gone = new boolean[128];

  // what is at p right now; outside counts as a wall
  char at(Pos p) {
    if (p.y < 0 || p.y >= rows || p.x < 0 || p.x >= cols) return '*';
    char c = origin[p.y].charAt(p.x);
    return gone[c] ? '.' : c;
  }

  char firstHit(Pos from, Dir d) {
    Pos p = from.go(d);
    while (at(p) == '.') {
      p = p.go(d);
    }
    return at(p);
  }

  boolean removable(char tile, Pos start) {
    for (Dir d : Dir.values()) {
      Pos p = start.go(d);
      while (at(p) == '.') {
        if (firstHit(p, d.cw()) == tile || firstHit(p, d.ccw()) == tile) {
          return true;
        }
        p = p.go(d);
      }
      if (at(p) == tile) return true;
    }
    return false;
  }

  public String solution(int m, int n, String[] board) {
    origin = board;
    rows = m;
    cols = n;

    Map<Character, Pos> start = new HashMap<>();
    for (int y = 0; y < rows; y++) {
      for (int x = 0; x < cols; x++) {
        char c = board[y].charAt(x);
        if (Character.isLetter(c)) start.putIfAbsent(c, new Pos(y, x));
      }
    }

    PriorityQueue<Character> ready = new PriorityQueue<>();
    Set<Character> queued = new HashSet<>();
    StringBuilder out = new StringBuilder();

    while (true) {
      start.forEach((tile, pos) -> {
        if (!queued.contains(tile) && removable(tile, pos)) {
          queued.add(tile);
          ready.offer(tile);
        }
      });
      if (ready.isEmpty()) break;

      char best = ready.poll();
      gone[best] = true;
      out.append(best);
    }

    return out.length() == start.size() ? out.toString() : "IMPOSSIBLE";
  }
}
