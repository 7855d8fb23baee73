class Solution:
    # @52 def totalNQueens(self, n: int) -> int:
    def solveNQueens(self, n: int) -> list[list[str]]:
        self.boards: list[list[str]] = []  # @52 self.total = 0
        board = [["."] * n for _ in range(n)]  # @51

        # remaining holds each empty row's safe columns.
        def search(remaining: dict[int, list[int]]) -> None:
            # @52 # Base case: every row has a queen. Count it.
            # Base case: every row has a queen. Store a copy.
            if not remaining:
                rows = ["".join(line) for line in board]  # @solution @51
                self.boards.append(rows)  # @solution @52 self.total += 1
                return
            # Take the top empty row.
            row = min(remaining)
            for col in remaining[row]:
                # Place the queen.
                board[row][col] = "Q"  # @place @51
                rest = remaining.copy()  # @place
                del rest[row]  # @place
                # Cross out what it attacks in each empty row.
                for r in rest:
                    hit = (col, col + r - row, col - r + row)  # @filter
                    rest[r] = [c for c in rest[r] if c not in hit]  # @filter
                    # Prune: a row with no column left is a dead end.
                    if not rest[r]:  # @emptied
                        break  # @emptied
                # Recurse only if every row has a column left.
                if all(rest.values()):
                    search(rest)  # @call
                # @51
                # Undo: take the queen back.
                board[row][col] = "."  # @undo @52 # Nothing to undo: rest was a copy.

        # At first, every column of every row is safe.
        search({row: list(range(n)) for row in range(n)})  # @start
        return self.boards  # @52 return self.total
