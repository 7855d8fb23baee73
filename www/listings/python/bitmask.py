class Solution:
    # @52 def totalNQueens(self, n: int) -> int:
    def solveNQueens(self, n: int) -> list[list[str]]:
        self.boards: list[list[str]] = []  # @52 self.total = 0
        board = [["."] * n for _ in range(n)]  # @51
        # A mask with one bit for each of the n columns.
        full = (1 << n) - 1

        # Fills this row and all below it, in every way.
        # The masks hold this row's attacked columns.
        def search(row: int, cols: int, right: int, left: int) -> None:
            # @52 # Base case: every row has a queen. Count it.
            # Base case: every row has a queen. Store a copy.
            if row == n:
                rows = ["".join(line) for line in board]  # @solution @51
                self.boards.append(rows)  # @solution @52 self.total += 1
                return
            # Prune: only unattacked columns are free.
            free = full & ~(cols | right | left)  # @free
            while free:
                # Place: take the lowest free bit.
                bit = free & -free  # @place
                free ^= bit  # @place
                col = bit.bit_length() - 1  # @place @51
                board[row][col] = "Q"  # @place @51
                # One row down, a diagonal moves over one column.
                to_right = (right | bit) << 1  # @place
                to_left = (left | bit) >> 1  # @place
                # Recurse: fill the rows below.
                search(row + 1, cols | bit, to_right, to_left)  # @call
                # @51
                # Undo: take the queen back.
                board[row][col] = "."  # @undo @52 # Nothing to undo: the masks are unchanged.

        # Start at the top row.
        search(0, 0, 0, 0)  # @start
        return self.boards  # @52 return self.total
