import java.util.Map;
import java.util.TreeMap;

class Solution {

    private static final char EMPTY = '.';
    private static final char WALL = '*';

    private static class Pair {
        int x1, y1;
        int x2, y2;

        Pair(int x, int y) {
            this.x1 = x;
            this.y1 = y;
        }

        void setSecond(int x, int y) {
            this.x2 = x;
            this.y2 = y;
        }
    }

    private char[][] cells;

    public String solution(int m, int n, String[] board) {
        cells = new char[m][n];
        TreeMap<Character, Pair> pairs = new TreeMap<>();

        for (int x = 0; x < m; x++) {
            for (int y = 0; y < n; y++) {
                char ch = board[x].charAt(y);
                cells[x][y] = ch;
                if (ch == EMPTY || ch == WALL) continue;

                if (pairs.containsKey(ch)) {
                    pairs.get(ch).setSecond(x, y);
                } else {
                    pairs.put(ch, new Pair(x, y));
                }
            }
        }

        String answer = "";
        while (!pairs.isEmpty()) {
            Character next = findNext(pairs);
            if (next == null) return "IMPOSSIBLE";

            Pair p = pairs.remove(next);
            cells[p.x1][p.y1] = EMPTY;
            cells[p.x2][p.y2] = EMPTY;
            answer += next;
        }
        return answer;
    }

    private Character findNext(TreeMap<Character, Pair> pairs) {
        for (Map.Entry<Character, Pair> e : pairs.entrySet()) {
            if (isConnected(e.getValue())) return e.getKey();
        }
        return null;
    }

    private boolean isConnected(Pair p) {
        if (p.x1 == p.x2) return horizontal(p.x1, p.y1, p.y2);
        if (p.y1 == p.y2) return vertical(p.y1, p.x1, p.x2);

        // corner at (x1, y2)
        if (cells[p.x1][p.y2] == EMPTY
                && horizontal(p.x1, p.y1, p.y2)
                && vertical(p.y2, p.x1, p.x2)) {
            return true;
        }
        // corner at (x2, y1)
        return cells[p.x2][p.y1] == EMPTY
                && vertical(p.y1, p.x1, p.x2)
                && horizontal(p.x2, p.y1, p.y2);
    }

    /** Cells strictly between the two columns are empty. */
    private boolean horizontal(int x, int a, int b) {
        int from = Math.min(a, b) + 1;
        int to = Math.max(a, b);
        for (int y = from; y < to; y++) {
            if (cells[x][y] != EMPTY) return false;
        }
        return true;
    }

    /** Cells strictly between the two rows are empty. */
    private boolean vertical(int y, int a, int b) {
        int from = Math.min(a, b) + 1;
        int to = Math.max(a, b);
        for (int x = from; x < to; x++) {
            if (cells[x][y] != EMPTY) return false;
        }
        return true;
    }
}
