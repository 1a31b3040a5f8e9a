// Mistake: allows one room for each 2x2 block (2500), but diagonal walls or a checkerboard make up to 5000 rooms.
import java.util.*;

class Solution {
    public String solution(int m, int n, String[] board) {
        char[] g = String.join("", board).toCharArray();
        int[] lettersIn = new int[50 * 50];
        int[] first = new int[26], second = new int[26];
        boolean[] seen = new boolean[m * n];
        int rooms = 0, left = 0;
        for (int s = 0; s < m * n; s++) {
            if (seen[s] || g[s] == '*') continue;
            Deque<Integer> queue = new ArrayDeque<>();
            queue.add(s);
            seen[s] = true;
            while (!queue.isEmpty()) {
                int p = queue.poll();
                if (g[p] != '.') {
                    int k = g[p] - 'A';
                    lettersIn[rooms] ^= 1 << k;
                    ((left >> k & 1) == 0 ? first : second)[k] = p;
                    left |= 1 << k;
                }
                for (int q : new int[] {p - n, p + n, p % n > 0 ? p - 1 : -1, p % n < n - 1 ? p + 1 : -1})
                    if (q >= 0 && q < m * n && !seen[q] && g[q] != '*') {
                        seen[q] = true;
                        queue.add(q);
                    }
            }
            if (lettersIn[rooms++] != 0) return "IMPOSSIBLE";
        }
        String answer = "";
        for (int k = 0; k < 26; k++) {
            if ((left >> k & 1) == 0) continue;
            if (!open(g, n, first[k], second[k]) && !open(g, n, second[k], first[k])) continue;
            g[first[k]] = g[second[k]] = '.';
            answer += (char) ('A' + k);
            left ^= 1 << k;
            k = -1;
        }
        return left == 0 ? answer : "IMPOSSIBLE";
    }

    boolean open(char[] g, int n, int a, int b) {
        for (int p = a; p != b; p += p % n != b % n ? Integer.signum(b % n - p % n) : n * Integer.signum(b - p))
            if (p != a && g[p] != '.') return false;
        return true;
    }
}
