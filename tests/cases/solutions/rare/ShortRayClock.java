// Mistake: the clock that dates the cells on rays is a short; after 32767 cells in one call, old marks look new.
import java.util.*;

class Solution {
    static final int[][] DIRS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    char[][] g;
    short[][] time;
    short clock;

    // Shoots four rays; true if one of them meets a cell marked after 'since'.
    boolean shoot(int[] p, boolean mark, short since) {
        if (mark) time[p[0]][p[1]] = ++clock;
        for (int[] d : DIRS) {
            int r = p[0] + d[0], c = p[1] + d[1];
            for (; r >= 0 && c >= 0 && r < g.length && c < g[0].length; r += d[0], c += d[1]) {
                if (g[r][c] != '.' && g[r][c] != g[p[0]][p[1]]) break;
                if (mark) time[r][c] = ++clock;
                else if (time[r][c] > since) return true;
            }
        }
        return false;
    }

    public String solution(int m, int n, String[] board) {
        g = new char[m][];
        time = new short[m][n];
        clock = 0;
        TreeMap<Character, List<int[]>> left = new TreeMap<>();
        for (int r = 0; r < m; r++) {
            g[r] = board[r].toCharArray();
            for (int c = 0; c < n; c++)
                if (g[r][c] >= 'A') left.computeIfAbsent(g[r][c], k -> new ArrayList<>()).add(new int[] {r, c});
        }
        String answer = "";
        Character ch = left.firstKey();
        while (ch != null) {
            short since = clock;
            shoot(left.get(ch).get(0), true, since);
            if (shoot(left.get(ch).get(1), false, since)) {
                for (int[] p : left.remove(ch)) g[p[0]][p[1]] = '.';
                answer += ch;
                ch = left.ceilingKey('A');
            } else {
                ch = left.higherKey(ch);
            }
        }
        return left.isEmpty() ? answer : "IMPOSSIBLE";
    }
}
