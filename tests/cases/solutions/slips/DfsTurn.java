import java.util.*;

class Solution {
    static int[] dr = {1, -1, 0, 0};
    static int[] dc = {0, 0, 1, -1};

    static char[][] map;
    static int M, N;
    static int startR, startC;
    static int foundR, foundC;

    public String solution(int m, int n, String[] board) {
        M = m;
        N = n;
        map = new char[m][];
        int[][] first = new int[26][];
        List<Character> letters = new ArrayList<>();

        for (int i = 0; i < m; i++) {
            map[i] = board[i].toCharArray();
            for (int j = 0; j < n; j++) {
                char c = map[i][j];
                if (c >= 'A' && c <= 'Z' && first[c - 'A'] == null) {
                    first[c - 'A'] = new int[] {i, j};
                    letters.add(c);
                }
            }
        }
        Collections.sort(letters);

        StringBuilder sb = new StringBuilder();
        int idx = 0;
        while (idx < letters.size()) {
            char c = letters.get(idx);
            startR = first[c - 'A'][0];
            startC = first[c - 'A'][1];

            if (search(c)) {
                map[startR][startC] = '.';
                map[foundR][foundC] = '.';
                sb.append(c);
                letters.remove(idx);
                idx = 0; // 처음부터 다시 확인
            } else {
                idx++;
            }
        }

        if (!letters.isEmpty()) {
            return "IMPOSSIBLE";
        }
        return sb.toString();
    }

    static boolean search(char c) {
        for (int d = 0; d < 4; d++) {
            if (dfs(startR + dr[d], startC + dc[d], d, false, c)) {
                return true;
            }
        }
        return false;
    }

    // bent: 이미 한 번 꺾었는지
    static boolean dfs(int r, int c, int dir, boolean bent, char target) {
        if (r < 0 || c < 0 || r >= M || c >= N) {
            return false;
        }
        if (map[r][c] == target) {
            foundR = r;
            foundC = c;
            return true;
        }
        if (map[r][c] != '.') {
            return false;
        }

        if (dfs(r + dr[dir], c + dc[dir], dir, bent, target)) {
            return true;
        }
        if (bent) {
            return false;
        }

        for (int d = 0; d < 4; d++) {
            if (d / 2 == dir / 2) {
                continue;
            }
            if (dfs(r + dr[d], c + dc[d], d, true, target)) {
                return true;
            }
        }
        return false;
    }
}
