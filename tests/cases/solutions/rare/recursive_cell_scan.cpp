// Mistake: the scan recurses once for each cell and again for each round, so many pairs on a huge board overflow the stack.
#include <string>
#include <vector>
using namespace std;

vector<string> g;
int H, W;
vector<int> spots[128];

bool linked(int a, int b) {
    int r = a / W, c = a % W;
    while (true) {
        if (r != b / W) r += r < b / W ? 1 : -1;
        else c += c < b % W ? 1 : -1;
        if (r * W + c == b) return true;
        if (g[r][c] != '.') return false;
    }
}

// best: the smallest removable letter seen so far in this round, or "" if there is none.
string scan(int p, string best) {
    if (p == H * W) {
        if (best.empty()) return "";
        for (int q : spots[(int)best[0]]) g[q / W][q % W] = '.';
        return best + scan(0, "");
    }
    int ch = g[p / W][p % W];
    if (ch >= 'A' && (best.empty() || ch < best[0]) && linked(p, spots[ch][0] + spots[ch][1] - p))
        best = string(1, (char)ch);
    return scan(p + 1, best);
}

string solution(int m, int n, vector<string> board) {
    g = board;
    H = m;
    W = n;
    for (auto& v : spots) v.clear();
    size_t tiles = 0;
    for (int p = 0; p < m * n; p++)
        if (g[p / n][p % n] >= 'A') {
            spots[(int)g[p / n][p % n]].push_back(p);
            tiles++;
        }
    string answer = scan(0, "");
    return answer.size() * 2 == tiles ? answer : "IMPOSSIBLE";
}
