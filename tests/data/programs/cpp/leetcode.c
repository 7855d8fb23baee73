char*** found;
int foundCount;

void place(int n, int row, int* queens) {
    if (row == n) {
        char** board = found[foundCount++] = malloc(n * sizeof(char*));
        for (int r = 0; r < n; r++) {
            board[r] = calloc(n + 1, 1);
            memset(board[r], '.', n);
            board[r][queens[r]] = 'Q';
        }
        return;
    }
    for (int col = 0; col < n; col++) {
        bool isFree = true;
        for (int r = 0; r < row; r++) isFree &= queens[r] != col && abs(queens[r] - col) != row - r;
        if (!isFree) continue;
        queens[row] = col;
        place(n, row + 1, queens);
    }
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    int queens[n];
    found = malloc(1000 * sizeof(char**));
    foundCount = 0;
    place(n, 0, queens);
    *returnSize = foundCount;
    *returnColumnSizes = malloc(1000 * sizeof(int));
    for (int i = 0; i < foundCount; i++) (*returnColumnSizes)[i] = n;
    return found;
}
