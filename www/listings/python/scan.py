class Solution:
    # @52 def totalNQueens(self, n: int) -> int:
    def solveNQueens(self, n: int) -> list[list[str]]:
        self.boards: list[list[str]] = []  # @52 self.total = 0
        board = [["."] * n for _ in range(n)]  # @51
        # The column of each queen placed so far, by row.
        columns: list[int] = []

        # Tests a square against each queen above it.
        def is_free(row: int, col: int) -> bool:
            for r, c in enumerate(columns):
                # Same column, or same diagonal?
                if c == col or abs(c - col) == row - r:
                    return False
            return True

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
                if not is_free(row, col):  # @test
                    continue
                # Place the queen.
                columns.append(col)  # @place
                board[row][col] = "Q"  # @place @51
                # Recurse: fill the rows below.
                search(row + 1)  # @call
                # Undo: take the queen back.
                board[row][col] = "."  # @undo @51
                columns.pop()  # @undo

        # Start at the top row.
        search(0)  # @start
        return self.boards  # @52 return self.total
