class Solution {
    int total = 0, size = 0;
    unordered_set<int> cols, diag, anti;

public:
    int totalNQueens(int n) {
        size = n;
        auto place = [&](this auto&& place, int row) -> void {
            if (row == size) {
                total++;
                return;
            }
            for (int col = 0; col < size; col++) {
                if (cols.contains(col) or diag.contains(row - col) or anti.contains(row + col)) continue;
                cols.insert(col), diag.insert(row - col), anti.insert(row + col);
                place(row + 1);
                cols.erase(col);
                diag.erase(row - col);
                anti.erase(row + col);
            }
        };
        place(0);
        return total;
    }
};
