// Mistake: the mask (1ULL << len) - 1 is 0 when a span covers a whole 64-bit word, so obstacles in that word are missed.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

struct Line {
    unsigned long long w[2] = {0, 0};
    void flip(int i) { w[i / 64] ^= 1ULL << (i % 64); }
    bool empty(int a, int b) const {
        if (a > b) swap(a, b);
        for (int k = a / 64; k <= b / 64; k++) {
            int lo = max(a, k * 64), len = min(b, k * 64 + 63) - lo + 1;
            unsigned long long mask = (1ULL << len) - 1;
            if ((w[k] >> (lo % 64)) & mask) return false;
        }
        return true;
    }
};

string solution(int m, int n, vector<string> board) {
    vector<Line> rows(m), cols(n);
    vector<int> R[26], C[26];
    size_t tiles = 0;
    auto flip = [&](int r, int c) { rows[r].flip(c); cols[c].flip(r); };
    for (int r = 0; r < m; r++)
        for (int c = 0; c < n; c++) {
            if (board[r][c] == '.') continue;
            flip(r, c);
            if (board[r][c] == '*') continue;
            R[board[r][c] - 'A'].push_back(r);
            C[board[r][c] - 'A'].push_back(c);
            tiles++;
        }
    string answer;
    for (int k = 0; k < 26; k++) {
        if (R[k].empty()) continue;
        bool ok = false;
        for (int t = 0; t < 2; t++) flip(R[k][t], C[k][t]);
        for (int t = 0; t < 2; t++)
            ok |= rows[R[k][t]].empty(C[k][0], C[k][1]) && cols[C[k][1 - t]].empty(R[k][0], R[k][1]);
        if (ok) {
            answer += char('A' + k);
            R[k].clear();
            k = -1;
        } else {
            for (int t = 0; t < 2; t++) flip(R[k][t], C[k][t]);
        }
    }
    return answer.size() * 2 == tiles ? answer : "IMPOSSIBLE";
}
