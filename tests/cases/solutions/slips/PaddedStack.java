import java.util.*;

class Solution {
	static final int NONE = -1;
	static int[][] delta = { { 0, 1 }, { 1, 0 }, { 0, -1 } }; // right, down, left

	static int M, N;
	static char[][] arr;
	static Node[] start;
	static int remain;

	static class Node {
		int x, y;
		int dir;
		int bend;

		Node(int x, int y, int dir, int bend) {
			this.x = x;
			this.y = y;
			this.dir = dir;
			this.bend = bend;
		}
	}

	public String solution(int m, int n, String[] board) {
		M = m;
		N = n;
		makeBoard(board);
		findStarts();

		char[] answer = new char[remain];
		int len = 0;

		outer:
		while (remain > 0) {
			for (char ch = 'A'; ch <= 'Z'; ch++) {
				Node from = start[ch - 'A'];
				if (from == null)
					continue;

				Node to = dfs(from, ch);
				if (to == null)
					continue;

				arr[from.x][from.y] = '.';
				arr[to.x][to.y] = '.';
				start[ch - 'A'] = null;
				answer[len++] = ch;
				remain--;
				continue outer;
			}
			// a whole pass and nothing was removed
			return "IMPOSSIBLE";
		}
		return new String(answer);
	}

	// walls all round the board, so no range checks are needed
	static void makeBoard(String[] board) {
		arr = new char[M + 2][N + 2];
		for (char[] line : arr) {
			Arrays.fill(line, '*');
		}
		for (int i = 1; i <= M; i++) {
			for (int j = 1; j <= N; j++) {
				arr[i][j] = board[i - 1].charAt(j - 1);
			}
		}
	}

	// keep the upper tile of each pair: from there we never have to go up
	static void findStarts() {
		start = new Node[26];
		remain = 0;
		for (int i = 1; i <= M; i++) {
			for (int j = 1; j <= N; j++) {
				if (!isTile(arr[i][j]))
					continue;

				int k = arr[i][j] - 'A';
				if (start[k] == null) {
					start[k] = new Node(i, j, NONE, 0);
					remain++;
				}
			}
		}
	}

	static boolean isTile(char c) {
		return 'A' <= c && c <= 'Z';
	}

	static boolean isReverse(int a, int b) {
		if (a == NONE)
			return false;
		return Math.abs(a - b) == 2;
	}

	static int bendsAfter(Node now, int d) {
		if (now.dir == NONE || now.dir == d)
			return now.bend;
		return now.bend + 1;
	}

	// with one bend at most, no state comes twice, so there is no visited array
	static Node dfs(Node from, char ch) {
		Deque<Node> stack = new ArrayDeque<>();
		stack.push(from);

		while (!stack.isEmpty()) {
			Node now = stack.pop();

			for (int d = 0; d < delta.length; d++) {
				if (isReverse(now.dir, d))
					continue;

				int bend = bendsAfter(now, d);
				if (bend >= 2)
					continue;

				int nx = now.x + delta[d][0];
				int ny = now.y + delta[d][1];
				Node next = new Node(nx, ny, d, bend);

				if (arr[nx][ny] == ch)
					return next;
				if (arr[nx][ny] == '.')
					stack.push(next);
			}
		}
		return null;
	}
}
