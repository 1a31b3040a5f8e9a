// Mistake: the table has room for 8192 horizontal and vertical runs together, but a large checkerboard has up to 10000.
#include <array>
#include <map>
#include <string>
#include <vector>
using namespace std;

struct Run { int lo, hi; };
array<Run, 8192> runs;
int across[100][100], down[100][100];

bool inside(int id, int x) { return runs.at(id).lo <= x && x <= runs.at(id).hi; }

string solution(int m, int n, vector<string> board) {
    int used = 0;
    map<char, vector<int>> pos;
    for (int r = 0; r < m; r++)
        for (int c = 0; c < n; c++) {
            if (board[r][c] == '*') continue;
            if (c > 0 && board[r][c - 1] != '*') runs.at(across[r][c] = across[r][c - 1]).hi = c;
            else runs.at(across[r][c] = used++) = {c, c};
            if (r > 0 && board[r - 1][c] != '*') runs.at(down[r][c] = down[r - 1][c]).hi = r;
            else runs.at(down[r][c] = used++) = {r, r};
            if (board[r][c] != '.') pos[board[r][c]].push_back(r * n + c);
        }
    // Along the row of a, then along the column of b.
    auto route = [&](char me, int a, int b) {
        int ar = a / n, ac = a % n, br = b / n, bc = b % n;
        if (!inside(across[ar][ac], bc) || !inside(down[br][bc], ar)) return false;
        for (auto& e : pos)
            for (int p : e.second) {
                int r = p / n, c = p % n;
                bool on = (r == ar && (c - ac) * (c - bc) <= 0) || (c == bc && (r - ar) * (r - br) <= 0);
                if (on && e.first != me) return false;
            }
        return true;
    };
    string answer;
    while (!pos.empty()) {
        char pick = 0;
        for (auto& e : pos)
            if (!pick && (route(e.first, e.second[0], e.second[1]) || route(e.first, e.second[1], e.second[0])))
                pick = e.first;
        if (!pick) return "IMPOSSIBLE";
        answer += pick;
        pos.erase(pick);
    }
    return answer;
}
