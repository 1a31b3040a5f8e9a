// Mistake: a route is open if its hash mod 10007 equals that of as many dots, and some runs of obstacles collide with it.
import java.util.*;

class Solution {
    static final int MOD = 10007, BASE = 131;

    boolean open(char[][] g, int[] from, int[] to, int[] dots) {
        int r = from[0], c = from[1], hash = 0, len = 0;
        while (true) {
            if (r != to[0]) r += r < to[0] ? 1 : -1;
            else c += c < to[1] ? 1 : -1;
            if (r == to[0] && c == to[1]) return hash == dots[len];
            hash = (hash * BASE + g[r][c]) % MOD;
            len++;
        }
    }

    public String solution(int m, int n, String[] board) {
        int[] dots = new int[m + n];
        for (int i = 1; i < dots.length; i++) dots[i] = (dots[i - 1] * BASE + '.') % MOD;
        char[][] g = new char[m][];
        Map<Character, List<int[]>> tiles = new HashMap<>();
        for (int r = 0; r < m; r++) {
            g[r] = board[r].toCharArray();
            for (int c = 0; c < n; c++)
                if (Character.isUpperCase(g[r][c]))
                    tiles.computeIfAbsent(g[r][c], k -> new ArrayList<>()).add(new int[] {r, c});
        }
        StringBuilder answer = new StringBuilder();
        while (!tiles.isEmpty()) {
            PriorityQueue<Character> ready = new PriorityQueue<>();
            tiles.forEach((ch, p) -> {
                if (open(g, p.get(0), p.get(1), dots) || open(g, p.get(1), p.get(0), dots)) ready.add(ch);
            });
            if (ready.isEmpty()) return "IMPOSSIBLE";
            answer.append(ready.peek());
            for (int[] p : tiles.remove(ready.peek())) g[p[0]][p[1]] = '.';
        }
        return answer.toString();
    }
}
