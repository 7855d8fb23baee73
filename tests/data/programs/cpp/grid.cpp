class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        place(board, 0);
        return found;
    }

private:
    vector<vector<string>> found;

    bool isFree(vector<string>& board, int row, int col) {
        int n = board.size();
        for (int above = 0; above < row; above++) {
            int gap = row - above;
            if (board[above][col] == 'Q') return false;
            if (col - gap >= 0 && board[above][col - gap] == 'Q') return false;
            if (col + gap < n && board[above][col + gap] == 'Q') return false;
        }
        return true;
    }

    void place(vector<string>& board, int row) {
        if (row == board.size()) {
            found.push_back(board);
            return;
        }
        for (int col = 0; col < board.size(); col++) {
            if (!isFree(board, row, col)) continue;
            board[row][col] = 'Q';
            place(board, row + 1);
            board[row][col] = '.';
        }
    }
};
