// Mistake: the static wall table is reset with fill(row, 1, 100), which leaves walls in column 100 for later calls.
import java.util.*;

class Solution {
    static boolean[][] wall = new boolean[101][101];
    char[][] tile = new char[101][101];

    boolean line(int r1, int c1, int r2, int c2, char me) {
        for (int r = Math.min(r1, r2); r <= Math.max(r1, r2); r++)
            for (int c = Math.min(c1, c2); c <= Math.max(c1, c2); c++) {
                if (tile[r][c] == me) continue;
                if (wall[r][c] || tile[r][c] != 0) return false;
            }
        return true;
    }

    public String solution(int m, int n, String[] board) {
        for (boolean[] row : wall) Arrays.fill(row, 1, 100, false);
        SortedMap<Character, List<Integer>> pos = new TreeMap<>();
        for (int r = 1; r <= m; r++)
            for (int c = 1; c <= n; c++) {
                char ch = board[r - 1].charAt(c - 1);
                if (ch == '*') wall[r][c] = true;
                tile[r][c] = ch >= 'A' ? ch : 0;
                if (ch >= 'A') Collections.addAll(pos.computeIfAbsent(ch, k -> new ArrayList<>()), r, c);
            }
        StringBuilder answer = new StringBuilder();
        Iterator<Character> it = pos.keySet().iterator();
        while (it.hasNext()) {
            char me = it.next();
            List<Integer> p = pos.get(me);
            int a = p.get(0), b = p.get(1), x = p.get(2), y = p.get(3);
            if (line(a, b, a, y, me) && line(a, y, x, y, me) || line(a, b, x, b, me) && line(x, b, x, y, me)) {
                tile[a][b] = tile[x][y] = 0;
                answer.append(me);
                it.remove();
                it = pos.keySet().iterator();
            }
        }
        return pos.isEmpty() ? answer.toString() : "IMPOSSIBLE";
    }
}
