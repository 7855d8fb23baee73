import java.util.*;

class Solution {
  int n;
  List<List<String>> boards; // @52 int total;
  char[][] board; // @51
  // The lines in use. A diagonal is named by
  // row + col if it rises, or row - col if it falls.
  Set<Integer> columns = new HashSet<>();
  Set<Integer> sums = new HashSet<>();
  Set<Integer> diffs = new HashSet<>();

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
      // Prune: skip a square on a line that is in use.
      if (columns.contains(col)) continue; // @test @column
      if (sums.contains(row + col)) continue; // @test @antidiagonal
      if (diffs.contains(row - col)) continue; // @test @diagonal
      // Place the queen, and claim its three lines.
      columns.add(col); // @place
      sums.add(row + col); // @place
      diffs.add(row - col); // @place
      board[row][col] = 'Q'; // @place @51
      // Recurse: fill the rows below.
      search(row + 1); // @call
      // Undo: take the queen back, and free its lines.
      board[row][col] = '.'; // @undo @51
      columns.remove(col); // @undo
      sums.remove(row + col); // @undo
      diffs.remove(row - col); // @undo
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
