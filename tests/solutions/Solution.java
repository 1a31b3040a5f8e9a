import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** A correct solution in the judge's form. Tests plant their faults in copies of it. */
class Solution {
  public String solution(int m, int n, String[] board) {
    TreeMap<Character, List<int[]>> spots = new TreeMap<>();
    char[][] cells = new char[m][];
    for (int row = 0; row < m; row++) {
      cells[row] = board[row].toCharArray();
      for (int col = 0; col < n; col++) {
        if (cells[row][col] >= 'A') {
          spots.putIfAbsent(cells[row][col], new ArrayList<>());
          spots.get(cells[row][col]).add(new int[] {row, col});
        }
      }
    }
    StringBuilder order = new StringBuilder();
    for (Character letter = spots.firstKey(); letter != null; letter = spots.higherKey(letter)) {
      int[] a = spots.get(letter).get(0);
      int[] b = spots.get(letter).get(1);
      if (isOpen(cells, letter, a, b, a[0], b[1]) || isOpen(cells, letter, a, b, b[0], a[1])) {
        cells[a[0]][a[1]] = '.';
        cells[b[0]][b[1]] = '.';
        order.append(letter);
        spots.remove(letter);
        letter = ' ';
      }
    }
    return spots.isEmpty() ? order.toString() : "IMPOSSIBLE";
  }

  private static boolean isOpen(char[][] cells, char letter, int[] a, int[] b, int row, int col) {
    boolean open = true;
    for (int y = a[0]; y <= b[0]; y++) {
      open &= cells[y][col] == '.' || cells[y][col] == letter;
    }
    for (int x = Math.min(a[1], b[1]); x <= Math.max(a[1], b[1]); x++) {
      open &= cells[row][x] == '.' || cells[row][x] == letter;
    }
    return open;
  }
}
