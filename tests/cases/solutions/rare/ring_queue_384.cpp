// Mistake: the ring queue has 384 slots, but the front of a search from the middle of a huge open board needs about 400.
#include <string>
#include <vector>
using namespace std;

const int QSIZE = 384;
struct Node { int r, c, dr, dc; bool bent; };

int findPartner(const vector<string>& g, int m, int n, int sr, int sc) {
    Node q[QSIZE];
    int head = 0, tail = 0;
    auto push = [&](int r, int c, int dr, int dc, bool bent) {
        r += dr;
        c += dc;
        if (r < 0 || r >= m || c < 0 || c >= n) return;
        if (g[r][c] != '.' && g[r][c] != g[sr][sc]) return;
        q[tail] = {r, c, dr, dc, bent};
        tail = (tail + 1) % QSIZE;
    };
    push(sr, sc, 0, 1, false);
    push(sr, sc, 1, 0, false);
    push(sr, sc, 0, -1, false);
    push(sr, sc, -1, 0, false);
    while (head != tail) {
        Node v = q[head];
        head = (head + 1) % QSIZE;
        if (g[v.r][v.c] != '.') return v.r * n + v.c;
        push(v.r, v.c, v.dr, v.dc, v.bent);
        if (!v.bent) {
            push(v.r, v.c, v.dc, v.dr, true);
            push(v.r, v.c, -v.dc, -v.dr, true);
        }
    }
    return -1;
}

string solution(int m, int n, vector<string> board) {
    string answer;
    while (true) {
        int first[26], left = 0, other = -1, k;
        for (int& p : first) p = -1;
        for (int i = m * n - 1; i >= 0; i--)
            if (board[i / n][i % n] >= 'A') first[board[i / n][i % n] - 'A'] = i, left++;
        if (left == 0) return answer;
        for (k = 0; k < 26; k++)
            if (first[k] >= 0 && (other = findPartner(board, m, n, first[k] / n, first[k] % n)) >= 0) break;
        if (other < 0) return "IMPOSSIBLE";
        board[first[k] / n][first[k] % n] = board[other / n][other % n] = '.';
        answer += char('A' + k);
    }
}
