// Mistake: route lengths are kept in bytes, so a route of 128 steps or more turns negative and reads as unreachable.
import java.util.*;

class Solution {
    private static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};
    private char[][] map;
    private byte[][] dist;

    private void slide(int r, int c, int d, int len, char tile, boolean mayBend) {
        while (true) {
            r += DR[d];
            c += DC[d];
            len++;
            if (r < 0 || c < 0 || r >= map.length || c >= map[0].length) return;
            if (map[r][c] != '.' && map[r][c] != tile) return;
            dist[r][c] = (byte) len;
            if (mayBend) {
                slide(r, c, (d + 1) % 4, len, tile, false);
                slide(r, c, (d + 3) % 4, len, tile, false);
            }
        }
    }

    public String solution(int m, int n, String[] board) {
        map = Arrays.stream(board).map(String::toCharArray).toArray(char[][]::new);
        int[][] pos = new int[26][];
        int pairs = 0;
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++) {
                int k = map[r][c] - 'A';
                if (k < 0) continue;
                if (pos[k] == null) pairs++;
                pos[k] = pos[k] == null ? new int[] {r, c} : new int[] {pos[k][0], pos[k][1], r, c};
            }
        StringBuilder answer = new StringBuilder();
        next:
        while (answer.length() < pairs) {
            for (int k = 0; k < 26; k++) {
                int[] p = pos[k];
                if (p == null) continue;
                dist = new byte[m][n];
                for (int d = 0; d < 4; d++) slide(p[0], p[1], d, 0, (char) ('A' + k), true);
                if (dist[p[2]][p[3]] > 0) {
                    map[p[0]][p[1]] = map[p[2]][p[3]] = '.';
                    pos[k] = null;
                    answer.append((char) ('A' + k));
                    continue next;
                }
            }
            return "IMPOSSIBLE";
        }
        return answer.toString();
    }
}
