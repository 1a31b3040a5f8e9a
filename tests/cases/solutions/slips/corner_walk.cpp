#include <algorithm>
#include <string>
#include <vector>

using namespace std;

struct Tile {
    char name;
    int r1, c1;
    int r2, c2;
    bool gone;
};

// globals, cleared in init()
char grid[100][100];
int slotOf[26];
vector<Tile> tiles;

bool byName(const Tile& a, const Tile& b) {
    return a.name < b.name;
}

void init(int m, int n, const vector<string>& board) {
    tiles.clear();
    for (int i = 0; i < 26; i++) {
        slotOf[i] = -1;
    }
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < n; j++) {
            grid[i][j] = board[i][j];
        }
    }
}

void collectTiles(int m, int n) {
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < n; j++) {
            char ch = grid[i][j];
            if (ch < 'A' || ch > 'Z') {
                continue;
            }
            int id = ch - 'A';
            if (slotOf[id] == -1) {
                Tile t;
                t.name = ch;
                t.r1 = i;
                t.c1 = j;
                t.r2 = -1;
                t.c2 = -1;
                t.gone = false;
                slotOf[id] = tiles.size();
                tiles.push_back(t);
            } else {
                tiles[slotOf[id]].r2 = i;
                tiles[slotOf[id]].c2 = j;
            }
        }
    }
    sort(tiles.begin(), tiles.end(), byName);
}

// a path may use empty cells and the two tiles themselves
bool passable(int r, int c, char name) {
    return grid[r][c] == '.' || grid[r][c] == name;
}

bool rowClear(int r, int from, int to, char name) {
    int lo = min(from, to);
    int hi = max(from, to);
    for (int c = lo; c <= hi; c++) {
        if (!passable(r, c, name)) {
            return false;
        }
    }
    return true;
}

bool colClear(int c, int from, int to, char name) {
    if (from > to) {
        swap(from, to);
    }
    for (int r = from; r <= to; r++) {
        if (!passable(r, c, name)) {
            return false;
        }
    }
    return true;
}

bool canRemove(const Tile& t) {
    // sideways first, the corner is (r1, c2)
    if (rowClear(t.r1, t.c1, t.c2, t.name)) {
        if (colClear(t.c2, t.r1, t.r2, t.name)) {
            return true;
        }
    }
    // downwards first, the corner is (r2, c1)
    if (colClear(t.c1, t.r1, t.r2, t.name)) {
        if (rowClear(t.r2, t.c1, t.c2, t.name)) {
            return true;
        }
    }
    return false;
}

void removeTile(Tile& t) {
    grid[t.r1][t.c1] = '.';
    grid[t.r2][t.c2] = '.';
    t.gone = true;
}

string solution(int m, int n, vector<string> board) {
    string answer = "";
    init(m, n, board);
    collectTiles(m, n);

    int total = tiles.size();
    int removed = 0;
    while (removed < total) {
        bool found = false;
        for (int i = 0; i < total; i++) {
            if (tiles[i].gone) {
                continue;
            }
            if (canRemove(tiles[i])) {
                removeTile(tiles[i]);
                answer += tiles[i].name;
                removed++;
                found = true;
                break;  // start again from the smallest letter
            }
        }
        if (!found) {
            return "IMPOSSIBLE";
        }
    }
    return answer;
}
