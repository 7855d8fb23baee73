#include <bits/stdc++.h>
#define int long long
#define rep(i, from, to) \
    for (int i = (from); i <= (to); i++)
using namespace std;
const int MAX = 105;
int n, count, y1[MAX];
bool set[MAX], left[2 * MAX], right[2 * MAX];

void dfs(int row) {
    if (row > n) {
        if (++count > 3) return;
        rep(i, 1, n) cout << y1[i] << " ";
        cout << endl;
        return;
    }
    rep(col, 1, n) if (!set[col] && !left[row - col + n] && !right[row + col]) {
        y1[row] = col;
        set[col] = left[row - col + n] = right[row + col] = true;
        dfs(row + 1);
        set[col] = left[row - col + n] = right[row + col] = false;
    }
}

signed main() {
#ifndef ONLINE_JUDGE
    freopen("queens.in", "r", stdin);
#endif
    ios::sync_with_stdio(false);
    cin >> n;
    dfs(1);
    cout << ::count << endl;
}
