// Mistake: the row of an index is index * (1.0 / n), which falls just short for some first-column cells at widths 49 and 98.
#include <algorithm>
#include <set>
#include <string>
#include <vector>
using namespace std;

bool clearRun(const string& s, int a, int b, int step, char me) {
    for (int p = min(a, b); p <= max(a, b); p += step)
        if (s[p] != '.' && s[p] != me) return false;
    return true;
}

string solution(int m, int n, vector<string> board) {
    string s, answer;
    for (int r = 0; r < m; r++) s += board[r];
    set<char> letters(s.begin(), s.end());
    letters.erase('.');
    letters.erase('*');
    const double perRow = 1.0 / n;
    auto it = letters.begin();
    while (it != letters.end()) {
        char me = *it;
        int a = s.find(me), b = s.rfind(me);
        int rowA = a * perRow, rowB = b * perRow;
        int upper = rowA * n + b % n, lower = rowB * n + a % n;
        bool viaUpper = clearRun(s, a, upper, 1, me) && clearRun(s, upper, b, n, me);
        bool viaLower = clearRun(s, a, lower, n, me) && clearRun(s, lower, b, 1, me);
        if (viaUpper || viaLower) {
            s[a] = s[b] = '.';
            answer += me;
            letters.erase(it);
            it = letters.begin();
        } else {
            ++it;
        }
    }
    return letters.empty() ? answer : "IMPOSSIBLE";
}
