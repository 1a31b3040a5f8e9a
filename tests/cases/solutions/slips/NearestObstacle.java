import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

class Solution {

    /** The occupied positions of one row or one column. */
    private static class Line {
        private final TreeSet<Integer> taken = new TreeSet<>();

        Line(int length) {
            // sentinels just outside the board
            taken.add(-1);
            taken.add(length);
        }

        void occupy(int pos) {
            taken.add(pos);
        }

        void release(int pos) {
            taken.remove(pos);
        }

        /** True if nothing stands strictly between a and b. */
        boolean openBetween(int a, int b) {
            int low = Math.min(a, b);
            int high = Math.max(a, b);
            return taken.higher(low) >= high;
        }

        boolean isFree(int pos) {
            return !taken.contains(pos);
        }
    }

    private static class Cell {
        final int row;
        final int col;

        Cell(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

    private Line[] rowLines;
    private Line[] colLines;
    private TreeMap<Character, List<Cell>> pairs;

    public String solution(int m, int n, String[] board) {
        createLines(m, n);
        readBoard(m, n, board);

        int pairCount = pairs.size();
        StringBuilder order = new StringBuilder();
        for (int turn = 0; turn < pairCount; turn++) {
            Character pick = smallestRemovable();
            if (pick == null) {
                break;
            }
            for (Cell cell : pairs.remove(pick)) {
                rowLines[cell.row].release(cell.col);
                colLines[cell.col].release(cell.row);
            }
            order.append(pick);
        }
        return order.length() == pairCount ? order.toString() : "IMPOSSIBLE";
    }

    private void createLines(int height, int width) {
        rowLines = new Line[height];
        colLines = new Line[width];
        for (int i = 0; i < height; i++) {
            rowLines[i] = new Line(width);
        }
        for (int j = 0; j < width; j++) {
            colLines[j] = new Line(height);
        }
    }

    private void readBoard(int height, int width, String[] board) {
        pairs = new TreeMap<>();
        for (int i = 0; i < height; i++) {
            for (int j = 0; j < width; j++) {
                char symbol = board[i].charAt(j);
                if (symbol == '.') {
                    continue;
                }
                rowLines[i].occupy(j);
                colLines[j].occupy(i);
                if (symbol == '*') {
                    continue;
                }
                if (!pairs.containsKey(symbol)) {
                    pairs.put(symbol, new ArrayList<>());
                }
                pairs.get(symbol).add(new Cell(i, j));
            }
        }
    }

    private Character smallestRemovable() {
        for (Map.Entry<Character, List<Cell>> entry : pairs.entrySet()) {
            Cell p = entry.getValue().get(0);
            Cell q = entry.getValue().get(1);
            if (linked(p, q)) {
                return entry.getKey();
            }
        }
        return null;
    }

    private boolean linked(Cell p, Cell q) {
        if (p.row == q.row) {
            return rowLines[p.row].openBetween(p.col, q.col);
        }
        if (p.col == q.col) {
            return colLines[p.col].openBetween(p.row, q.row);
        }
        return elbow(p, q) || elbow(q, p);
    }

    /** Along the row of from, then along the column of to. */
    private boolean elbow(Cell from, Cell to) {
        Line across = rowLines[from.row];
        Line along = colLines[to.col];
        if (!across.isFree(to.col)) {
            return false;
        }
        return across.openBetween(from.col, to.col)
                && along.openBetween(from.row, to.row);
    }
}
