class Solution {
public:
    int totalNQueens(int n) {
        const int full = (1 << n) - 1;
        function<int(int, int, int)> count = [&](int cols, int left, int right) {
            if (cols == full) return 1;
            int total = 0;
            int free = full & ~(cols | left | right);
            while (free) {
                int bit = free & -free;
                free -= bit;
                total += count(cols | bit, (left | bit) << 1, (right | bit) >> 1);
            }
            return total;
        };
        return count(0, 0, 0);
    }
};
