#include <cstring>
#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Node {
  int y, x;
  int dir;
  int turn;
};

const int dy[4] = {-1, 0, 1, 0};
const int dx[4] = {0, 1, 0, -1};

int H, W;
vector<string> B;
int seen[100][100][4];
int stampNo;

bool inRange(int y, int x) {
  return y >= 0 && y < H && x >= 0 && x < W;
}

// BFS from one tile, at most one turn
bool bfs(int sy, int sx, int &ey, int &ex) {
  char target = B[sy][sx];
  stampNo++;
  queue<Node> q;
  for (int d = 0; d < 4; d++) {
    q.push({sy, sx, d, 0});
  }

  while (!q.empty()) {
    Node cur = q.front();
    q.pop();

    for (int d = 0; d < 4; d++) {
      if (d == (cur.dir + 2) % 4) continue;  // no U-turn
      int ny = cur.y + dy[d];
      int nx = cur.x + dx[d];
      int nt = cur.turn;
      if (d != cur.dir) {
        if (cur.y == sy && cur.x == sx) continue;
        nt++;
      }
      if (nt > 1) continue;
      if (!inRange(ny, nx)) continue;
      if (B[ny][nx] == target) {
        ey = ny;
        ex = nx;
        return true;
      }
      if (B[ny][nx] != '.') continue;
      if (seen[ny][nx][d] == stampNo) continue;
      seen[ny][nx][d] = stampNo;
      q.push({ny, nx, d, nt});
    }
  }
  return false;
}

string solution(int m, int n, vector<string> board) {
  H = m;
  W = n;
  B = board;
  stampNo = 0;
  memset(seen, 0, sizeof(seen));

  map<char, pair<int, int>> tiles;
  for (int i = 0; i < m; i++) {
    for (int j = 0; j < n; j++) {
      char c = B[i][j];
      if (c == '.' || c == '*') continue;
      tiles[c] = make_pair(i, j);
    }
  }

  string answer;
  while (!tiles.empty()) {
    bool removed = false;
    for (auto it = tiles.begin(); it != tiles.end(); ++it) {
      int y = it->second.first;
      int x = it->second.second;
      int ey = 0, ex = 0;
      if (bfs(y, x, ey, ex)) {
        B[y][x] = '.';
        B[ey][ex] = '.';
        answer.push_back(it->first);
        tiles.erase(it);
        removed = true;
        break;
      }
    }
    if (!removed) return "IMPOSSIBLE";
  }
  return answer;
}
