// Mistake: the key of a cell is r * 99 + c, so tiles at (r, 99) and (r + 1, 0) share one entry of the live set.
#include <algorithm>
#include <map>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

const int MAX_COORD = 99;
int keyOf(int r, int c) { return r * MAX_COORD + c; }

string solution(int m, int n, vector<string> board) {
    map<char, vector<pair<int, int>>> where;
    unordered_set<int> live;
    for (int r = 0; r < m; r++)
        for (int c = 0; c < n; c++)
            if (board[r][c] >= 'A') {
                where[board[r][c]].push_back({r, c});
                live.insert(keyOf(r, c));
            }
    auto open = [&](int r1, int c1, int r2, int c2, char me) {
        for (int r = min(r1, r2); r <= max(r1, r2); r++)
            for (int c = min(c1, c2); c <= max(c1, c2); c++) {
                char ch = board[r][c];
                if (ch == '.' || ch == me) continue;
                if (ch == '*' || live.count(keyOf(r, c))) return false;
            }
        return true;
    };
    string answer;
    for (auto it = where.begin(); it != where.end();) {
        char me = it->first;
        int a = it->second[0].first, b = it->second[0].second;
        int x = it->second[1].first, y = it->second[1].second;
        if ((open(a, b, a, y, me) && open(a, y, x, y, me)) || (open(a, b, x, b, me) && open(x, b, x, y, me))) {
            live.erase(keyOf(a, b));
            live.erase(keyOf(x, y));
            answer += me;
            where.erase(it);
            it = where.begin();
        } else {
            ++it;
        }
    }
    return where.empty() ? answer : "IMPOSSIBLE";
}
