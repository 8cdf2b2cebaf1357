// Wrong: it has room for 20 letters only.
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

string solution(int n, int m, int x, int y, int r, int c, int k) {
    int spare = k - abs(x - r) - abs(y - c);
    if (spare < 0 || spare % 2) return "impossible";
    const int down[] = {1, 0, 0, -1}, right[] = {0, -1, 1, 0};
    vector<char> letters(20);
    for (int made = 0, way = 0; made < k; way++) {
        int row = x + down[way], col = y + right[way];
        if (row < 1 || row > n || col < 1 || col > m) continue;
        if (abs(row - r) + abs(col - c) >= k - made) continue;
        letters.at(made++) = "dlru"[way];
        x = row, y = col, way = -1;
    }
    return string(letters.begin(), letters.begin() + k);
}
