#include <iostream>
using namespace std;

int n, total;
int queens[20];

bool isSafe(int row, int col) {
    for (int r = 0; r < row; r++) {
        if (queens[r] == col || row - r == col - queens[r]) return false;
    }
    return true;
}

void search(int row) {
    if (row == n) {
        total++;
        return;
    }
    for (int col = 0; col < n; col++) {
        if (isSafe(row, col)) {
            queens[row] = col;
            search(row + 1);
        }
    }
}

int main() {
    cin >> n;
    search(0);
    cout << total << endl;
}
