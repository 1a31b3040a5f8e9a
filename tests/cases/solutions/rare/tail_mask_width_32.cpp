// Mistake: the last word of a row of free bits is (1 << n % 32) - 1, which is empty when the width is 32, 64 or 96.
#include <string>
#include <vector>
using namespace std;

typedef vector<vector<unsigned>> Bits;

bool passes(const Bits& freeBits, int r, int c, int tr, int tc) {
    while (true) {
        if (c != tc) c += c < tc ? 1 : -1;
        else r += r < tr ? 1 : -1;
        if (r == tr && c == tc) return true;
        if (!(freeBits[r][c / 32] >> (c % 32) & 1)) return false;
    }
}

string solution(int m, int n, vector<string> board) {
    int words = (n + 31) / 32;
    Bits freeBits(m, vector<unsigned>(words, ~0u));
    vector<vector<int>> pos(26);
    for (int r = 0; r < m; r++) {
        freeBits[r].back() = (1u << (n % 32)) - 1;
        for (int c = 0; c < n; c++) {
            char ch = board[r][c];
            if (ch != '.') freeBits[r][c / 32] &= ~(1u << (c % 32));
            if (ch >= 'A') pos[ch - 'A'].insert(pos[ch - 'A'].end(), {r, c});
        }
    }
    string answer;
    bool moved = true, left = false;
    while (moved) {
        moved = left = false;
        for (int k = 0; k < 26 && !moved; k++) {
            vector<int>& p = pos[k];
            if (p.empty()) continue;
            left = true;
            moved = passes(freeBits, p[0], p[1], p[2], p[3]) || passes(freeBits, p[2], p[3], p[0], p[1]);
            if (!moved) continue;
            for (int i = 0; i < 4; i += 2) freeBits[p[i]][p[i + 1] / 32] |= 1u << (p[i + 1] % 32);
            answer += char('A' + k);
            p.clear();
        }
    }
    return left ? "IMPOSSIBLE" : answer;
}
