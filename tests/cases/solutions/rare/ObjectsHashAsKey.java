// Mistake: Objects.hash(r, c) is used as a unique key, so a tile at (r + 1, c) replaces one at (r, c + 31).
import java.util.*;

class Solution {
    public String solution(int m, int n, String[] board) {
        Map<Integer, int[]> tiles = new HashMap<>();
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++)
                if (Character.isLetter(board[r].charAt(c)))
                    tiles.put(Objects.hash(r, c), new int[] {r, c});
        char[][] g = new char[m][];
        for (int r = 0; r < m; r++) g[r] = board[r].toCharArray();
        StringBuilder answer = new StringBuilder();
        while (!tiles.isEmpty()) {
            int[] from = null, to = null;
            for (int[] a : tiles.values())
                for (int[] b : tiles.values()) {
                    if (a == b || g[a[0]][a[1]] != g[b[0]][b[1]]) continue;
                    if (from != null && g[from[0]][from[1]] <= g[a[0]][a[1]]) continue;
                    if (acrossThenDown(g, a, b)) {
                        from = a;
                        to = b;
                    }
                }
            if (from == null) return "IMPOSSIBLE";
            answer.append(g[from[0]][from[1]]);
            g[from[0]][from[1]] = g[to[0]][to[1]] = '.';
            tiles.remove(Objects.hash(from[0], from[1]));
            tiles.remove(Objects.hash(to[0], to[1]));
        }
        return answer.toString();
    }

    private boolean acrossThenDown(char[][] g, int[] a, int[] b) {
        int r = a[0], c = a[1];
        while (true) {
            if (c != b[1]) c += Integer.signum(b[1] - c);
            else r += Integer.signum(b[0] - r);
            if (r == b[0] && c == b[1]) return true;
            if (g[r][c] != '.') return false;
        }
    }
}
