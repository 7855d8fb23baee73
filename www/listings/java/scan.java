import java.util.*;

class Solution {
  int n;
  List<List<String>> boards; // @52 int total;
  char[][] board; // @51
  // The column of each queen placed so far, by row.
  List<Integer> columns = new ArrayList<>();

  // Tests a square against each queen above it.
  boolean isFree(int row, int col) {
    for (int r = 0; r < row; r++) {
      int c = columns.get(r);
      // Same column, or same diagonal?
      if (c == col || Math.abs(c - col) == row - r) return false;
    }
    return true;
  }

  // Fills this row and all below it, in every way.
  void search(int row) {
    // @52 // Base case: every row has a queen. Count it.
    // Base case: every row has a queen. Store a copy.
    if (row == n) {
      var rows = Arrays.stream(board).map(String::new); // @solution @51
      boards.add(rows.toList()); // @solution @52 total++;
      return;
    }
    // Try each column of this row.
    for (int col = 0; col < n; col++) {
      // Prune: skip a square that is attacked.
      if (!isFree(row, col)) continue; // @test
      // Place the queen.
      columns.add(col); // @place
      board[row][col] = 'Q'; // @place @51
      // Recurse: fill the rows below.
      search(row + 1); // @call
      // Undo: take the queen back.
      board[row][col] = '.'; // @undo @51
      columns.remove(columns.size() - 1); // @undo
    }
  }

  // @52 public int totalNQueens(int size) {
  public List<List<String>> solveNQueens(int size) {
    n = size;
    boards = new ArrayList<>(); // @52 total = 0;
    board = new char[n][n]; // @51
    for (char[] line : board) Arrays.fill(line, '.'); // @51
    // Start at the top row.
    search(0); // @start
    return boards; // @52 return total;
  }
}
