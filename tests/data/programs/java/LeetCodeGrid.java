class Solution {
    private final List<List<String>> found = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        char[][] grid = new char[n][n];
        for (char[] cells : grid) Arrays.fill(cells, '.');
        search(grid, 0);
        return found;
    }

    private void search(char[][] grid, int r) {
        int n = grid.length;
        if (r == n) {
            List<String> rows = new ArrayList<>();
            for (char[] cells : grid) rows.add(new String(cells));
            found.add(rows);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (!isFree(grid, r, c)) continue;
            grid[r][c] = 'Q';
            search(grid, r + 1);
            grid[r][c] = '.';
        }
    }

    private boolean isFree(char[][] grid, int r, int c) {
        for (int i = 0; i < r; i++)
            for (int j = 0; j < grid.length; j++)
                if (grid[i][j] == 'Q' && (j == c || Math.abs(j - c) == r - i)) return false;
        return true;
    }
}
