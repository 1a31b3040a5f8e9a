#include <cstring>
#include <functional>
#include <queue>
#include <string>
#include <vector>
using namespace std;

/*
 * Every letter has two routes. For each one keep a bit mask of the letters
 * lying on it. Bit 26 stands for a wall, which never goes away.
 * After that it is like a topological sort with a min-heap.
 */
#define ALPHA 26
#define WALL_BIT (1 << 26)

static int px[ALPHA][2], py[ALPHA][2];
static int cnt[ALPHA];
static int need[ALPHA][2];
static bool queued[ALPHA];
static vector<int> waiting[ALPHA];

static void clear_all() {
    memset(cnt, 0, sizeof(cnt));
    memset(need, 0, sizeof(need));
    memset(queued, 0, sizeof(queued));
    for (int k = 0; k < ALPHA; k++)
        waiting[k].clear();
}

static int sgn(int v) {
    if (v > 0) return 1;
    if (v < 0) return -1;
    return 0;
}

static int bit_of(char c) {
    if (c == '.') return 0;
    if (c == '*') return WALL_BIT;
    return 1 << (c - 'A');
}

// everything on a straight segment, both ends included
static int sweep(const vector<string> &b, int x, int y, int ex, int ey) {
    int sx = sgn(ex - x);
    int sy = sgn(ey - y);
    int mask = bit_of(b[x][y]);
    while (x != ex || y != ey) {
        x += sx;
        y += sy;
        mask |= bit_of(b[x][y]);
    }
    return mask;
}

static int read_board(int m, int n, const vector<string> &b) {
    int present = 0;
    for (int x = 0; x < m; x++) {
        for (int y = 0; y < n; y++) {
            if (b[x][y] == '.' || b[x][y] == '*')
                continue;
            int k = b[x][y] - 'A';
            px[k][cnt[k]] = x;
            py[k][cnt[k]] = y;
            cnt[k]++;
            present |= 1 << k;
        }
    }
    return present;
}

static void build_graph(const vector<string> &b) {
    for (int k = 0; k < ALPHA; k++) {
        if (cnt[k] == 0)
            continue;
        for (int w = 0; w < 2; w++) {
            // corner: row of one tile, column of the other
            int cx = px[k][w];
            int cy = py[k][1 - w];
            int mask = sweep(b, px[k][0], py[k][0], cx, cy);
            mask |= sweep(b, cx, cy, px[k][1], py[k][1]);
            need[k][w] = mask & ~(1 << k);
        }
        int both = need[k][0] | need[k][1];
        for (int j = 0; j < ALPHA; j++) {
            if ((both >> j) & 1)
                waiting[j].push_back(k);
        }
    }
}

static bool is_free(int k, int done) {
    for (int w = 0; w < 2; w++) {
        if ((need[k][w] & ~done) == 0)
            return true;
    }
    return false;
}

string solution(int m, int n, vector<string> board) {
    clear_all();
    int present = read_board(m, n, board);
    build_graph(board);

    priority_queue<int, vector<int>, greater<int>> pq;
    int done = 0;
    for (int k = 0; k < ALPHA; k++) {
        if (cnt[k] > 0 && is_free(k, done)) {
            queued[k] = true;
            pq.push(k);
        }
    }

    string ans;
    while (!pq.empty()) {
        int cur = pq.top();
        pq.pop();
        done |= 1 << cur;
        ans += (char)(cur + 'A');

        for (size_t i = 0; i < waiting[cur].size(); i++) {
            int nxt = waiting[cur][i];
            if (queued[nxt])
                continue;
            if (is_free(nxt, done)) {
                queued[nxt] = true;
                pq.push(nxt);
            }
        }
    }

    if (done != present)
        return "IMPOSSIBLE";
    return ans;
}
