// 0-1 BFS over (y, x, direction); a turn costs 1, going straight costs 0
#include <cctype>
#include <deque>
#include <map>
#include <string>
#include <utility>
#include <vector>
using namespace std;

typedef pair<int, int> pii;

const int MAXN = 100;
const int INF = 987654321;
const int dy[4] = {-1, 0, 1, 0};
const int dx[4] = {0, 1, 0, -1};

struct State
{
    int y, x, dir, turns;
};

int H, W;
int best[MAXN][MAXN][4];
vector<string> field;
map<char, vector<pii>> spots;

bool inRange(int y, int x)
{
    return 0 <= y && y < H && 0 <= x && x < W;
}

void resetBest()
{
    for (int y = 0; y < H; ++y)
    {
        for (int x = 0; x < W; ++x)
        {
            for (int d = 0; d < 4; ++d)
                best[y][x][d] = INF;
        }
    }
}

bool bfs(pii start, pii goal)
{
    resetBest();
    char target = field[start.first][start.second];

    deque<State> dq;
    for (int d = 0; d < 4; ++d)
    {
        best[start.first][start.second][d] = 0;
        dq.push_back({start.first, start.second, d, 0});
    }

    while (!dq.empty())
    {
        State cur = dq.front();
        dq.pop_front();

        if (cur.y == goal.first && cur.x == goal.second)
            return true;
        if (cur.turns > best[cur.y][cur.x][cur.dir])
            continue;

        for (int d = 0; d < 4; ++d)
        {
            // never walk back
            if (d == (cur.dir + 2) % 4)
                continue;

            int cost = cur.turns;
            if (d != cur.dir)
                cost += 1;
            if (cost > 1)
                continue;

            int ny = cur.y + dy[d];
            int nx = cur.x + dx[d];
            if (!inRange(ny, nx))
                continue;
            if (field[ny][nx] != '.' && field[ny][nx] != target)
                continue;
            if (best[ny][nx][d] <= cost)
                continue;

            best[ny][nx][d] = cost;
            if (d == cur.dir)
                dq.push_front({ny, nx, d, cost});
            else
                dq.push_back({ny, nx, d, cost});
        }
    }
    return false;
}

void findSpots()
{
    spots.clear();
    for (int y = 0; y < H; ++y)
    {
        for (int x = 0; x < W; ++x)
        {
            if (isupper(field[y][x]))
                spots[field[y][x]].push_back(make_pair(y, x));
        }
    }
}

// takes one pair off the board; returns its letter, or 0 when stuck
char popSmallest()
{
    for (auto it = spots.begin(); it != spots.end(); ++it)
    {
        pii a = it->second[0];
        pii b = it->second[1];
        if (!bfs(a, b))
            continue;

        char letter = it->first;
        field[a.first][a.second] = '.';
        field[b.first][b.second] = '.';
        spots.erase(it);
        return letter;
    }
    return 0;
}

string solution(int m, int n, vector<string> board)
{
    H = m;
    W = n;
    field = board;
    findSpots();

    string order;
    while (!spots.empty())
    {
        char letter = popSmallest();
        if (letter == 0)
            break;
        order.push_back(letter);
    }

    return spots.empty() ? order : "IMPOSSIBLE";
}
