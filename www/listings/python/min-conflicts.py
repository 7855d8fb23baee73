import random


def min_conflicts(n: int) -> list[int] | None:
    # Counts the other rows' queens that attack a square.
    def conflicts(row: int, col: int) -> int:
        count = 0
        for r, c in enumerate(queens):
            if r != row and abs(c - col) in (0, abs(r - row)):
                count += 1
        return count

    # Lists the rows whose queens are attacked.
    def attacked() -> list[int]:
        return [r for r in range(n) if conflicts(r, queens[r])]

    # Try up to 50 random boards.
    for _ in range(50):  # @start
        # Put one queen in each row, at random.
        queens = [random.randrange(n) for _ in range(n)]  # @scatter
        moves = 0
        while attacked() and moves < 4 * n:
            # Pick an attacked queen.
            row = random.choice(attacked())  # @pick
            counts = [conflicts(row, c) for c in range(n)]  # @pick
            # Move it to its row's least attacked square.
            least = min(counts)  # @move
            best = [c for c in range(n) if counts[c] == least]  # @move
            queens[row] = random.choice(best)  # @move
            moves += 1
        # No queen is attacked: this is a solution.
        if not attacked():  # @solution
            return queens  # @solution
    # Give up. A solution may still exist.
    return None  # @give-up
