// Mistake: the global set of walled-off pairs is never cleared, so the same letter on the same two cells stays blocked in later calls.
#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

enum Result { OPEN, TILE, WALL };
set<tuple<char, int, int, int, int>> walledOff;

Result check(const vector<string>& g, int r, int c, int tr, int tc) {
    Result res = OPEN;
    while (true) {
        if (c != tc) c += c < tc ? 1 : -1;
        else r += r < tr ? 1 : -1;
        if (r == tr && c == tc) return res;
        if (g[r][c] == '*') return WALL;
        if (g[r][c] != '.') res = TILE;
    }
}

string solution(int m, int n, vector<string> board) {
    map<char, vector<int>> pos;
    for (int r = 0; r < m; r++)
        for (int c = 0; c < n; c++)
            if (board[r][c] >= 'A') {
                pos[board[r][c]].push_back(r);
                pos[board[r][c]].push_back(c);
            }
    string answer;
    while (!pos.empty()) {
        char pick = 0;
        for (auto& e : pos) {
            vector<int>& p = e.second;
            auto key = make_tuple(e.first, p[0], p[1], p[2], p[3]);
            if (walledOff.count(key)) continue;
            Result res = min(check(board, p[0], p[1], p[2], p[3]), check(board, p[2], p[3], p[0], p[1]));
            if (res == WALL) walledOff.insert(key);
            if (res != OPEN) continue;
            board[p[0]][p[1]] = board[p[2]][p[3]] = '.';
            pick = e.first;
            break;
        }
        if (!pick) return "IMPOSSIBLE";
        answer += pick;
        pos.erase(pick);
    }
    return answer;
}
