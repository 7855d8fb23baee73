class Solution:
    # @52 def totalNQueens(self, n: int) -> int:
    def solveNQueens(self, n: int) -> list[list[str]]:
        self.boards: list[list[str]] = []  # @52 self.total = 0
        board = [["."] * n for _ in range(n)]  # @51
        # 1 on each square that a queen holds or attacks.
        marks = [[0] * n for _ in range(n)]

        # Marks a queen's square and its eight directions.
        def mark(row: int, col: int) -> None:
            marks[row][col] = 1
            for dr in (-1, 0, 1):
                for dc in (-1, 0, 1):
                    r, c = row + dr, col + dc
                    while (dr or dc) and 0 <= r < n and 0 <= c < n:
                        marks[r][c] = 1
                        r, c = r + dr, c + dc

        # Fills this row and all below it, in every way.
        def search(row: int) -> None:
            # @52 # Base case: every row has a queen. Count it.
            # Base case: every row has a queen. Store a copy.
            if row == n:
                rows = ["".join(line) for line in board]  # @solution @51
                self.boards.append(rows)  # @solution @52 self.total += 1
                return
            # Try each column of this row.
            for col in range(n):
                # Prune: skip a square that is attacked.
                if marks[row][col] == 1:  # @test
                    continue
                # Place: save the marks, then add this queen's.
                saved = [line[:] for line in marks]  # @place
                mark(row, col)  # @place
                board[row][col] = "Q"  # @place @51
                # Recurse: fill the rows below.
                search(row + 1)  # @call
                # Undo: take the queen back, restore the marks.
                board[row][col] = "."  # @undo @51
                marks[:] = saved  # @undo

        # Start at the top row.
        search(0)  # @start
        return self.boards  # @52 return self.total
