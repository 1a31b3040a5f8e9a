// Mistake: the shortcut for an empty rectangle counts obstacles in a uint8_t, so exactly 256 or 512 of them look like none.
#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>
using namespace std;

struct Pair { char ch; int r1, c1, r2, c2; };

uint8_t obstacles(const vector<string>& g, char me, int r1, int c1, int r2, int c2) {
    uint8_t total = 0;
    for (int r = min(r1, r2); r <= max(r1, r2); r++)
        for (int c = min(c1, c2); c <= max(c1, c2); c++)
            total += g[r][c] != '.' && g[r][c] != me;
    return total;
}

bool removable(const vector<string>& g, const Pair& p) {
    if (!obstacles(g, p.ch, p.r1, p.c1, p.r2, p.c2)) return true;
    int top = obstacles(g, p.ch, p.r1, p.c1, p.r1, p.c2);
    int bottom = obstacles(g, p.ch, p.r2, p.c1, p.r2, p.c2);
    int first = obstacles(g, p.ch, p.r1, p.c1, p.r2, p.c1);
    int second = obstacles(g, p.ch, p.r1, p.c2, p.r2, p.c2);
    return top + second == 0 || first + bottom == 0;
}

string solution(int m, int n, vector<string> board) {
    string flat, answer;
    for (int r = 0; r < m; r++) flat += board[r];
    vector<Pair> pairs;
    for (char ch = 'A'; ch <= 'Z'; ch++) {
        if (flat.find(ch) == string::npos) continue;
        int a = flat.find(ch), b = flat.rfind(ch);
        pairs.push_back({ch, a / n, a % n, b / n, b % n});
    }
    while (!pairs.empty()) {
        auto it = find_if(pairs.begin(), pairs.end(), [&](const Pair& p) { return removable(board, p); });
        if (it == pairs.end()) return "IMPOSSIBLE";
        board[it->r1][it->c1] = board[it->r2][it->c2] = '.';
        answer += it->ch;
        pairs.erase(it);
    }
    return answer;
}
