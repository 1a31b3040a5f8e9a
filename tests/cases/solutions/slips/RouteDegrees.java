import java.util.ArrayList;
import java.util.PriorityQueue;

/*
 * Kahn's algorithm on routes. Letter k owns routes 2k and 2k+1.
 * The in-degree of a route is the number of foreign tiles on it.
 * A letter is ready as soon as one of its routes is down to zero.
 */
class Solution {
    static final int LETTERS = 26;
    static final int ROUTES = LETTERS * 2;

    String[] grid;
    int[][] pos;          // y1, x1, y2, x2
    boolean[] exists;
    boolean[] offered;
    boolean[] walled;
    int[] indegree;
    ArrayList<ArrayList<Integer>> edges;
    PriorityQueue<Integer> ready;

    void prepare(String[] board) {
        grid = board;
        pos = new int[LETTERS][4];
        exists = new boolean[LETTERS];
        offered = new boolean[LETTERS];
        walled = new boolean[ROUTES];
        indegree = new int[ROUTES];
        ready = new PriorityQueue<>();
        edges = new ArrayList<>();
        for (int i = 0; i < LETTERS; i++) {
            edges.add(new ArrayList<>());
        }
    }

    int scan(int m, int n) {
        int kinds = 0;
        for (int y = 0; y < m; y++) {
            for (int x = 0; x < n; x++) {
                int k = grid[y].charAt(x) - 'A';
                if (k < 0) continue; // '.' and '*' come before 'A'
                if (exists[k]) {
                    pos[k][2] = y;
                    pos[k][3] = x;
                } else {
                    pos[k][0] = y;
                    pos[k][1] = x;
                    exists[k] = true;
                    kinds++;
                }
            }
        }
        return kinds;
    }

    void visit(int route, int y, int x) {
        char c = grid[y].charAt(x);
        if (c == '*') {
            walled[route] = true;
        } else if (c != '.') {
            int other = c - 'A';
            if (other != route / 2) {
                edges.get(other).add(route);
                indegree[route]++;
            }
        }
    }

    void traceRoutes(int k) {
        int y1 = pos[k][0], x1 = pos[k][1];
        int y2 = pos[k][2], x2 = pos[k][3];
        int step = x1 < x2 ? 1 : -1;

        // horizontal, then vertical
        int route = 2 * k;
        for (int x = x1; x != x2; x += step) {
            visit(route, y1, x);
        }
        for (int y = y1; y < y2; y++) {
            visit(route, y, x2);
        }

        // vertical, then horizontal
        route = 2 * k + 1;
        for (int y = y1; y < y2; y++) {
            visit(route, y, x1);
        }
        for (int x = x1; x != x2; x += step) {
            visit(route, y2, x);
        }
    }

    void offerIfOpen(int route) {
        int k = route / 2;
        if (!exists[k] || offered[k]) {
            return;
        }
        if (indegree[route] == 0 && !walled[route]) {
            offered[k] = true;
            ready.add(k);
        }
    }

    public String solution(int m, int n, String[] board) {
        prepare(board);
        int kinds = scan(m, n);

        for (int k = 0; k < LETTERS; k++) {
            if (exists[k]) {
                traceRoutes(k);
            }
        }
        for (int route = 0; route < ROUTES; route++) {
            offerIfOpen(route);
        }

        String answer = "";
        while (!ready.isEmpty()) {
            int k = ready.poll();
            answer += (char) (k + 'A');
            for (int route : edges.get(k)) {
                indegree[route]--;
                offerIfOpen(route);
            }
        }

        if (answer.length() < kinds) {
            answer = "IMPOSSIBLE";
        }
        return answer;
    }
}
