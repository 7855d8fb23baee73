#include "stdafx.h"
#include <iostream>
using namespace std;

class Queens {
public:
    Queens(int size);
    void place(int row);
    int total;

private:
    int n;
    int** board;
    bool isFree(int row, int col) const;
};

Queens::Queens(int size) : total(0), n(size) {
    board = new int*[n];
    for (int row = 0; row < n; row++) board[row] = new int[n]();
}

bool Queens::isFree(int row, int col) const {
    bool isAttacked[n] = {false};
    for (int r = 0; r < row; r++)
        for (int c = 0; c < n; c++)
            if (board[r][c] && (c == col || abs(c - col) == row - r)) isAttacked[col] = true;
    return !isAttacked[col];
}

void Queens::place(int row) {
    if (row == n) total++;
    else
        for (int col = 0; col < n; col++)
            if (isFree(row, col)) {
                board[row][col] = 1;
                place(row + 1);
                board[row][col] = 0;
            }
}

main() {
    int n;
    cin >> n;
    Queens queens(n);
    queens.place(0);
    cout << queens.total << endl;
}
