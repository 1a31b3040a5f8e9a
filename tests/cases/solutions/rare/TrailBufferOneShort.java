// Mistake: the trail holds 99 + 99 cells, the number of steps, but an open corner-to-corner route has 199 cells.
class Solution {
    private final char[] trail = new char[99 + 99];

    private boolean follow(char[] cells, int n, int from, int corner, int to) {
        int len = 0, p = from;
        trail[len++] = cells[p];
        for (int goal : new int[] {corner, to}) {
            int step = (goal / n == p / n ? 1 : n) * Integer.signum(goal - p);
            while (p != goal) {
                p += step;
                if (cells[p] == '*') return false;
                trail[len++] = cells[p];
            }
        }
        for (int i = 1; i < len - 1; i++)
            if (trail[i] != '.') return false;
        return true;
    }

    public String solution(int m, int n, String[] board) {
        String all = String.join("", board);
        char[] cells = all.toCharArray();
        StringBuilder todo = new StringBuilder(), answer = new StringBuilder();
        for (char ch = 'A'; ch <= 'Z'; ch++)
            if (all.indexOf(ch) >= 0) todo.append(ch);
        int i = 0;
        while (i < todo.length()) {
            char ch = todo.charAt(i);
            int a = all.indexOf(ch), b = all.lastIndexOf(ch);
            if (follow(cells, n, a, a / n * n + b % n, b) || follow(cells, n, a, b / n * n + a % n, b)) {
                cells[a] = cells[b] = '.';
                answer.append(ch);
                todo.deleteCharAt(i);
                i = 0;
            } else {
                i++;
            }
        }
        return todo.length() == 0 ? answer.toString() : "IMPOSSIBLE";
    }
}
