import java.util.*;

class Solution {
  int n;
  List<List<String>> boards; // @52 int total;
  char[][] board; // @51
  int full;

  // Fills this row and all below it, in every way.
  // The masks hold this row's attacked columns.
  void search(int row, int cols, int right, int left) {
    // @52 // Base case: every row has a queen. Count it.
    // Base case: every row has a queen. Store a copy.
    if (row == n) {
      var rows = Arrays.stream(board).map(String::new); // @solution @51
      boards.add(rows.toList()); // @solution @52 total++;
      return;
    }
    // Prune: only unattacked columns are free.
    int free = full & ~(cols | right | left); // @free
    while (free != 0) {
      // Place: take the lowest free bit.
      int bit = free & -free; // @place
      free ^= bit; // @place
      int col = Integer.numberOfTrailingZeros(bit); // @place @51
      board[row][col] = 'Q'; // @place @51
      // One row down, a diagonal moves over one column.
      int toRight = (right | bit) << 1; // @place
      int toLeft = (left | bit) >> 1; // @place
      // Recurse: fill the rows below.
      search(row + 1, cols | bit, toRight, toLeft); // @call
      // @51
      // Undo: take the queen back.
      board[row][col] = '.'; // @undo @52 // Nothing to undo: the masks are unchanged.
    }
  }

  // @52 public int totalNQueens(int size) {
  public List<List<String>> solveNQueens(int size) {
    n = size;
    boards = new ArrayList<>(); // @52 total = 0;
    board = new char[n][n]; // @51
    for (char[] line : board) Arrays.fill(line, '.'); // @51
    // A mask with one bit for each of the n columns.
    full = (1 << n) - 1;
    // Start at the top row.
    search(0, 0, 0, 0); // @start
    return boards; // @52 return total;
  }
}
