// Mistake: the visit stamp is an unsigned char, so search 256 of a call takes untouched cells for visited ones.
#include <cstring>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct State { int r, c, d, bends; };
const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
unsigned char seen[100][100][4], stamp;

bool tryRemove(vector<string>& g, int sr, int sc) {
    int m = g.size(), n = g[0].size();
    stamp++;
    queue<State> q;
    for (int d = 0; d < 4; d++) q.push({sr, sc, d, 0});
    for (; !q.empty(); q.pop()) {
        State s = q.front();
        int r = s.r + DR[s.d], c = s.c + DC[s.d];
        if (r < 0 || c < 0 || r >= m || c >= n || seen[r][c][s.d] == stamp) continue;
        seen[r][c][s.d] = stamp;
        if (g[r][c] == g[sr][sc]) {
            g[r][c] = g[sr][sc] = '.';
            return true;
        }
        if (g[r][c] != '.') continue;
        q.push({r, c, s.d, s.bends});
        if (s.bends == 0) {
            q.push({r, c, (s.d + 1) % 4, 1});
            q.push({r, c, (s.d + 3) % 4, 1});
        }
    }
    return false;
}

string solution(int m, int n, vector<string> board) {
    memset(seen, 0, sizeof seen);
    stamp = 0;
    vector<int> at(26, -1);
    for (int i = 0; i < m * n; i++)
        if (board[i / n][i % n] >= 'A') at[board[i / n][i % n] - 'A'] = i;
    string answer;
    for (int k = 0; k < 26; k++)
        if (at[k] >= 0 && tryRemove(board, at[k] / n, at[k] % n)) {
            answer += char('A' + k);
            at[k] = -1;
            k = -1;
        }
    for (int p : at)
        if (p >= 0) return "IMPOSSIBLE";
    return answer;
}
