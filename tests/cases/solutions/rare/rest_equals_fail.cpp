// Mistake: the recursion returns "FAIL" for a dead end, and an order whose last four letters are F, A, I, L looks the same.
#include <map>
#include <string>
#include <vector>
using namespace std;

typedef pair<int, int> P;

bool reaches(const vector<string>& g, P a, P b, bool verticalFirst) {
    while (true) {
        if (a.first != b.first && (verticalFirst || a.second == b.second))
            a.first += a.first < b.first ? 1 : -1;
        else
            a.second += a.second < b.second ? 1 : -1;
        if (a == b) return true;
        if (g[a.first][a.second] != '.') return false;
    }
}

string play(vector<string>& g, map<char, vector<P>> tiles) {
    if (tiles.empty()) return "";
    for (auto entry : tiles) {
        P a = entry.second[0], b = entry.second[1];
        if (!reaches(g, a, b, true) && !reaches(g, a, b, false)) continue;
        g[a.first][a.second] = g[b.first][b.second] = '.';
        tiles.erase(entry.first);
        string rest = play(g, tiles);
        return rest == "FAIL" ? rest : entry.first + rest;
    }
    return "FAIL";
}

string solution(int m, int n, vector<string> board) {
    map<char, vector<P>> tiles;
    for (int r = 0; r < m; r++)
        for (int c = 0; c < n; c++)
            if (board[r][c] != '.' && board[r][c] != '*') tiles[board[r][c]].push_back(P(r, c));
    string order = play(board, tiles);
    return order == "FAIL" ? "IMPOSSIBLE" : order;
}
