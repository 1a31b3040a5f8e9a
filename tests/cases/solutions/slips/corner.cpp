#include <string>
#include <vector>
#include <algorithm>

using namespace std;

// 알파벳별 타일 위치
int posR[26][2];
int posC[26][2];
int cnt[26];
char grid[101][101];

bool rowClear(int r, int c1, int c2, char ch)
{
    if (c1 > c2) swap(c1, c2);
    for (int c = c1; c <= c2; c++)
    {
        if (grid[r][c] != '.' && grid[r][c] != ch)
            return false;
    }
    return true;
}

bool colClear(int c, int r1, int r2, char ch)
{
    if (r1 > r2) swap(r1, r2);
    for (int r = r1; r <= r2; r++)
    {
        if (grid[r][c] != '.' && grid[r][c] != ch)
            return false;
    }
    return true;
}

bool canRemove(int k)
{
    char ch = 'A' + k;
    int r1 = posR[k][0], c1 = posC[k][0];
    int r2 = posR[k][1], c2 = posC[k][1];

    // 가로 먼저, 그 다음 세로
    if (rowClear(r1, c1, c2, ch) && colClear(c2, r1, r2, ch))
        return true;
    // 세로 먼저, 그 다음 가로
    if (colClear(c1, r1, r2, ch) && rowClear(r2, c1, c2, ch))
        return true;
    return false;
}

string solution(int m, int n, vector<string> board)
{
    string answer = "";
    int total = 0;

    for (int i = 0; i < 26; i++)
        cnt[i] = 0;

    for (int i = 0; i < m; i++)
    {
        for (int j = 0; j < n; j++)
        {
            grid[i][j] = board[i][j];
            if (grid[i][j] >= 'A' && grid[i][j] <= 'Z')
            {
                int k = grid[i][j] - 'A';
                posR[k][cnt[k]] = i;
                posC[k][cnt[k]] = j;
                cnt[k]++;
                if (cnt[k] == 2) total++;
            }
        }
    }

    while (total > 0)
    {
        int pick = -1;
        for (int k = 0; k < 26; k++)
        {
            if (cnt[k] == 0) continue;
            if (canRemove(k))
            {
                pick = k;
                break;
            }
        }
        if (pick == -1)
            return "IMPOSSIBLE";

        grid[posR[pick][0]][posC[pick][0]] = '.';
        grid[posR[pick][1]][posC[pick][1]] = '.';
        cnt[pick] = 0;
        answer += (char)('A' + pick);
        total--;
    }
    return answer;
}
