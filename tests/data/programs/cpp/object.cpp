class Board {
    vector<bool> cols, diag, anti;

public:
    const int n;
    Board(int n) : cols(n), diag(2 * n), anti(2 * n), n(n) {}
    bool isFree(int row, int col) { return !cols[col] && !diag[row - col + n] && !anti[row + col]; }
    void put(int row, int col) { cols[col] = anti[row + col] = diag[row - col + n] = true; }
    void lift(int row, int col) { cols[col] = anti[row + col] = diag[row - col + n] = false; }
};

class Solution {
public:
    int totalNQueens(int n) {
        Board board(n);
        return count(board, 0);
    }

    int count(Board& board, int row) {
        if (row == board.n) return 1;
        int total = 0;
        for (int col = 0; col < board.n; col++) {
            if (!board.isFree(row, col)) continue;
            board.put(row, col);
            total += count(board, row + 1);
            board.lift(row, col);
        }
        return total;
    }
};
