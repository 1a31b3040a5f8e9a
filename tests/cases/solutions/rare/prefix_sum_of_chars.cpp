// Mistake: a segment counts as open if its characters sum to '.' times its length; five walls and a B do that too.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

struct Sums {
    vector<int> pre;
    Sums(int len) : pre(len + 1, 0) {}
    void add(int i, int v) {
        for (size_t j = i + 1; j < pre.size(); j++) pre[j] += v;
    }
    bool allDots(int a, int b) const {
        if (a > b) swap(a, b);
        return pre[b + 1] - pre[a] == '.' * (b - a + 1);
    }
};

string solution(int m, int n, vector<string> board) {
    vector<Sums> row(m, Sums(n)), col(n, Sums(m));
    vector<pair<char, int>> tiles;
    auto add = [&](int p, int v) {
        row[p / n].add(p % n, v);
        col[p % n].add(p / n, v);
    };
    for (int p = 0; p < m * n; p++) {
        char ch = board[p / n][p % n];
        add(p, ch);
        if (ch >= 'A') tiles.push_back({ch, p});
    }
    sort(tiles.begin(), tiles.end());
    string answer;
    for (size_t i = 0; i < tiles.size();) {
        char ch = tiles[i].first;
        int a = tiles[i].second, b = tiles[i + 1].second;
        add(a, '.' - ch);
        add(b, '.' - ch);
        if ((row[a / n].allDots(a % n, b % n) && col[b % n].allDots(a / n, b / n)) ||
            (row[b / n].allDots(a % n, b % n) && col[a % n].allDots(a / n, b / n))) {
            answer += ch;
            tiles.erase(tiles.begin() + i, tiles.begin() + i + 2);
            i = 0;
        } else {
            add(a, ch - '.');
            add(b, ch - '.');
            i += 2;
        }
    }
    return tiles.empty() ? answer : "IMPOSSIBLE";
}
