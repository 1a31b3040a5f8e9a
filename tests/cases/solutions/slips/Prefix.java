import java.util.Arrays;

class Solution
{
    // rowSum[i][j] : i행에서 j열 앞까지 막힌 칸의 수
    int[][] rowSum;
    int[][] colSum;
    int height, width;

    void update(int r, int c, int delta)
    {
        for (int j = c + 1; j <= width; j++)
            rowSum[r][j] += delta;
        for (int i = r + 1; i <= height; i++)
            colSum[c][i] += delta;
    }

    int countRow(int r, int a, int b)
    {
        int lo = Math.min(a, b), hi = Math.max(a, b);
        return rowSum[r][hi + 1] - rowSum[r][lo];
    }

    int countCol(int c, int a, int b)
    {
        int lo = Math.min(a, b), hi = Math.max(a, b);
        return colSum[c][hi + 1] - colSum[c][lo];
    }

    boolean open(int p, int q)
    {
        int pr = p / width, pc = p % width;
        int qr = q / width, qc = q % width;

        if (pr == qr)
            return countRow(pr, pc, qc) == 2;
        if (pc == qc)
            return countCol(pc, pr, qr) == 2;

        // 두 선분에 자기 타일만 하나씩 있어야 한다
        int upper = countRow(pr, pc, qc) + countCol(qc, pr, qr);
        int lower = countCol(pc, pr, qr) + countRow(qr, pc, qc);
        return upper == 2 || lower == 2;
    }

    public String solution(int m, int n, String[] board)
    {
        height = m;
        width = n;
        rowSum = new int[m][n + 1];
        colSum = new int[n][m + 1];

        int[] head = new int[26];
        int[] tail = new int[26];
        Arrays.fill(head, -1);
        int kinds = 0;

        for (int i = 0; i < m; i++)
        {
            for (int j = 0; j < n; j++)
            {
                char ch = board[i].charAt(j);
                int blocked = ch == '.' ? 0 : 1;
                rowSum[i][j + 1] = rowSum[i][j] + blocked;
                colSum[j][i + 1] = colSum[j][i] + blocked;

                if (!Character.isUpperCase(ch))
                    continue;
                if (head[ch - 'A'] < 0)
                {
                    head[ch - 'A'] = i * n + j;
                    kinds++;
                }
                else
                    tail[ch - 'A'] = i * n + j;
            }
        }

        char[] result = new char[kinds];
        boolean[] done = new boolean[26];
        for (int t = 0; t < kinds; t++)
        {
            int k = 0;
            while (k < 26 && (head[k] < 0 || done[k] || !open(head[k], tail[k])))
                k++;
            if (k == 26)
                return "IMPOSSIBLE";

            done[k] = true;
            update(head[k] / n, head[k] % n, -1);
            update(tail[k] / n, tail[k] % n, -1);
            result[t] = (char) ('A' + k);
        }
        return new String(result);
    }
}
