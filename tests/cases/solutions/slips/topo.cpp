#include <algorithm>
#include <array>
#include <string>
#include <vector>

using namespace std;

/*
 * Each pair has two candidate routes. For each route keep a bit mask of the
 * letters lying on it (bit 26 = wall). A pair is free once one mask has
 * nothing left in common with the tiles that are still alive.
 */
namespace {

constexpr int LETTERS = 26;
constexpr int WALL = 1 << 26;

struct Point {
    int r = -1;
    int c = -1;
};

struct Tile {
    Point a, b;
    int route[2] = {0, 0};
};

int sign(int v) {
    if (v > 0) return 1;
    if (v < 0) return -1;
    return 0;
}

int bitOf(char ch) {
    if (ch == '.') return 0;
    if (ch == '*') return WALL;
    return 1 << (ch - 'A');
}

}  // namespace

string solution(int m, int n, vector<string> board) {
    array<Tile, LETTERS> tiles;
    int alive = WALL;

    for (int r = 0; r < m; ++r) {
        for (int c = 0; c < n; ++c) {
            const char ch = board[r][c];
            if (ch < 'A') continue;
            Tile& t = tiles[ch - 'A'];
            if (t.a.r < 0) {
                t.a = {r, c};
            } else {
                t.b = {r, c};
            }
            alive |= bitOf(ch);
        }
    }

    auto walk = [&](Point from, Point to) {
        int mask = bitOf(board[from.r][from.c]);
        const int sr = sign(to.r - from.r);
        const int sc = sign(to.c - from.c);
        while (from.r != to.r || from.c != to.c) {
            from.r += sr;
            from.c += sc;
            mask |= bitOf(board[from.r][from.c]);
        }
        return mask;
    };

    for (int i = 0; i < LETTERS; ++i) {
        if (!(alive >> i & 1)) continue;
        Tile& t = tiles[i];
        const Point corners[2] = {{t.a.r, t.b.c}, {t.b.r, t.a.c}};
        for (int k = 0; k < 2; ++k) {
            t.route[k] = walk(t.a, corners[k]) | walk(corners[k], t.b);
            t.route[k] &= ~(1 << i);
        }
    }

    auto isFree = [&](int i) {
        return (tiles[i].route[0] & alive) == 0 ||
               (tiles[i].route[1] & alive) == 0;
    };

    string order;
    for (int i = 0; i < LETTERS; ++i) {
        if ((alive >> i & 1) && isFree(i)) {
            alive ^= 1 << i;
            order += static_cast<char>('A' + i);
            i = -1;  // start again from A
        }
    }

    return alive == WALL ? order : "IMPOSSIBLE";
}
