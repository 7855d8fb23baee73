class Solution:
    def totalNQueens(self, n: int) -> int:
        marks = [[0] * n for _ in range(n)]
        total = 0

        def mark(row, col):
            marks[row][col] = 1
            for dr in (-1, 0, 1):
                for dc in (-1, 0, 1):
                    r, c = row + dr, col + dc
                    while (dr or dc) and 0 <= r < n and 0 <= c < n:
                        marks[r][c] = 1
                        r, c = r + dr, c + dc

        def search(row):
            nonlocal marks, total
            if row == n:
                total += 1  # @solution
                return
            for col in range(n):
                if marks[row][col] == 0:  # @test
                    saved = [line[:] for line in marks]  # @place
                    mark(row, col)  # @place
                    search(row + 1)
                    marks = saved  # @undo

        search(0)
        return total
