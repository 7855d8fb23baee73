class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<string> board(n, string(n, '.'));
        vector<int> cols(n), diag(2 * n), anti(2 * n);
        search(0, board, cols, diag, anti, boards);
        return boards;
    }

    void search(int row, vector<string>& board, vector<int>& cols,
                vector<int>& diag, vector<int>& anti,
                vector<vector<string>>& boards) {
        int n = board.size();
        if (row == n) {
            boards.push_back(board);
            return;
        }
        for (int col = 0; col < n; col++) {
            if (cols[col] || diag[row - col + n] || anti[row + col]) continue;
            board[row][col] = 'Q';
            cols[col] = diag[row - col + n] = anti[row + col] = 1;
            search(row + 1, board, cols, diag, anti, boards);
            board[row][col] = '.';
            cols[col] = anti[row + col] = 0;
        }
    }
};
