class Solution:
    # @52 def totalNQueens(self, n: int) -> int:
    def solveNQueens(self, n: int) -> list[list[str]]:
        self.boards: list[list[str]] = []  # @52 self.total = 0
        board = [["."] * n for _ in range(n)]  # @51
        # The lines in use. A diagonal is named by
        # row + col if it rises, or row - col if it falls.
        columns: set[int] = set()
        sums: set[int] = set()
        diffs: set[int] = set()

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
                # Prune: skip a square on a line that is in use.
                if col in columns:  # @test @column
                    continue
                if row + col in sums:  # @test @antidiagonal
                    continue
                if row - col in diffs:  # @test @diagonal
                    continue
                # Place the queen, and claim its three lines.
                columns.add(col)  # @place
                sums.add(row + col)  # @place
                diffs.add(row - col)  # @place
                board[row][col] = "Q"  # @place @51
                # Recurse: fill the rows below.
                search(row + 1)  # @call
                # Undo: take the queen back, and free its lines.
                board[row][col] = "."  # @undo @51
                columns.remove(col)  # @undo
                sums.remove(row + col)  # @undo
                diffs.remove(row - col)  # @undo

        # Start at the top row.
        search(0)  # @start
        return self.boards  # @52 return self.total
