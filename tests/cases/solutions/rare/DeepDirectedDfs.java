// Mistake: a recursive search over (cell, direction) goes tens of thousands deep on a large open board and overflows the stack.
import java.util.*;

class Solution {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};
    char[][] g;
    boolean[][][] seen;

    // Marks all that can be reached with any number of bends, to spot hopeless boards early.
    void explore(int r, int c, int dir) {
        if (r < 0 || c < 0 || r >= g.length || c >= g[0].length || g[r][c] == '*' || seen[r][c][dir]) return;
        seen[r][c][dir] = true;
        for (int d = 0; d < 4; d++) explore(r + DR[d], c + DC[d], d);
    }

    boolean clear(int r1, int c1, int r2, int c2, char me) {
        for (int r = Math.min(r1, r2); r <= Math.max(r1, r2); r++)
            for (int c = Math.min(c1, c2); c <= Math.max(c1, c2); c++)
                if (g[r][c] != '.' && g[r][c] != me) return false;
        return true;
    }

    public String solution(int m, int n, String[] board) {
        g = new char[m][];
        seen = new boolean[m][n][4];
        List<int[]> tiles = new ArrayList<>();
        for (int r = 0; r < m; r++) {
            g[r] = board[r].toCharArray();
            for (int c = 0; c < n; c++)
                if (g[r][c] >= 'A') tiles.add(new int[] {r, c, g[r][c]});
        }
        tiles.sort(Comparator.comparingInt(t -> t[2]));
        explore(tiles.get(0)[0], tiles.get(0)[1], 0);
        if (Arrays.equals(seen[tiles.get(1)[0]][tiles.get(1)[1]], new boolean[4])) return "IMPOSSIBLE";
        String answer = "";
        for (int i = 0; i < tiles.size(); i += 2) {
            int[] a = tiles.get(i), b = tiles.get(i + 1);
            char me = (char) a[2];
            if (clear(a[0], a[1], a[0], b[1], me) && clear(a[0], b[1], b[0], b[1], me)
                    || clear(a[0], a[1], b[0], a[1], me) && clear(b[0], a[1], b[0], b[1], me)) {
                g[a[0]][a[1]] = g[b[0]][b[1]] = '.';
                answer += me;
                tiles.subList(i, i + 2).clear();
                i = -2;
            }
        }
        return tiles.isEmpty() ? answer : "IMPOSSIBLE";
    }
}
