import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

// Shoot four rays from each tile of a pair. The pair matches if a ray hits the
// partner directly, or if rays of the two tiles meet on an empty cell.
class Solution {
    private static final int[] DR = {1, -1, 0, 0};
    private static final int[] DC = {0, 0, 1, -1};

    private int rows;
    private int cols;
    private char[][] map;
    private int[][] lit;
    private int stamp;
    private int[] firstCell;
    private int[] secondCell;

    public String solution(int m, int n, String[] board) {
        rows = m;
        cols = n;
        map = new char[m][];
        for (int i = 0; i < m; i++) {
            map[i] = board[i].toCharArray();
        }
        lit = new int[m][n];
        stamp = 0;

        List<Integer> letters = locateTiles();
        StringBuilder sb = new StringBuilder();

        int idx = 0;
        while (idx < letters.size()) {
            int letter = letters.get(idx);
            if (matches(letter)) {
                erase(firstCell[letter]);
                erase(secondCell[letter]);
                sb.append((char) ('A' + letter));
                letters.remove(idx);
                idx = 0;
            } else {
                idx++;
            }
        }

        if (!letters.isEmpty()) {
            return "IMPOSSIBLE";
        }
        return sb.toString();
    }

    private List<Integer> locateTiles() {
        firstCell = new int[26];
        secondCell = new int[26];
        Arrays.fill(firstCell, -1);

        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (!Character.isLetter(map[r][c])) {
                    continue;
                }
                int letter = map[r][c] - 'A';
                int cell = r * cols + c;
                if (firstCell[letter] < 0) {
                    firstCell[letter] = cell;
                } else {
                    secondCell[letter] = cell;
                }
            }
        }

        List<Integer> letters = new ArrayList<>();
        for (int i = 0; i < 26; i++) {
            if (firstCell[i] >= 0) {
                letters.add(i);
            }
        }
        return letters;
    }

    private boolean matches(int letter) {
        stamp++; // a new stamp saves wiping the lit array
        if (shine(firstCell[letter], secondCell[letter])) {
            return true;
        }
        return crosses(secondCell[letter]);
    }

    // Lights up the empty cells seen from source; true if target is in sight.
    private boolean shine(int source, int target) {
        for (int d = 0; d < 4; d++) {
            int r = source / cols + DR[d];
            int c = source % cols + DC[d];
            while (isEmpty(r, c)) {
                lit[r][c] = stamp;
                r += DR[d];
                c += DC[d];
            }
            if (inside(r, c) && r * cols + c == target) {
                return true;
            }
        }
        return false;
    }

    private boolean crosses(int source) {
        int sr = source / cols;
        int sc = source % cols;
        for (int d = 0; d < 4; d++) {
            for (int k = 1; ; k++) {
                int r = sr + DR[d] * k;
                int c = sc + DC[d] * k;
                if (!isEmpty(r, c)) {
                    break;
                }
                if (lit[r][c] == stamp) {
                    return true;
                }
            }
        }
        return false;
    }

    private void erase(int cell) {
        map[cell / cols][cell % cols] = '.';
    }

    private boolean inside(int r, int c) {
        return r >= 0 && r < rows && c >= 0 && c < cols;
    }

    private boolean isEmpty(int r, int c) {
        return inside(r, c) && map[r][c] == '.';
    }
}
