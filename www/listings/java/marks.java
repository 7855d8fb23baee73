import java.util.*;

class Solution {
  int n;
  List<List<String>> boards; // @52 int total;
  char[][] board; // @51
  // 1 on each square that a queen holds or attacks.
  int[][] marks;

  // Marks a queen's square and its eight directions.
  void mark(int row, int col) {
    marks[row][col] = 1;
    for (int dr = -1; dr <= 1; dr++) {
      for (int dc = -1; dc <= 1; dc++) {
        if (dr == 0 && dc == 0) continue;
        int r = row + dr, c = col + dc;
        while (0 <= r && r < n && 0 <= c && c < n) {
          marks[r][c] = 1;
          r += dr;
          c += dc;
        }
      }
    }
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
      if (marks[row][col] == 1) continue; // @test
      // Place: save the marks, then add this queen's.
      int[][] saved = new int[n][]; // @place
      Arrays.setAll(saved, r -> marks[r].clone()); // @place
      mark(row, col); // @place
      board[row][col] = 'Q'; // @place @51
      // Recurse: fill the rows below.
      search(row + 1); // @call
      // Undo: take the queen back, restore the marks.
      board[row][col] = '.'; // @undo @51
      marks = saved; // @undo
    }
  }

  // @52 public int totalNQueens(int size) {
  public List<List<String>> solveNQueens(int size) {
    n = size;
    boards = new ArrayList<>(); // @52 total = 0;
    board = new char[n][n]; // @51
    for (char[] line : board) Arrays.fill(line, '.'); // @51
    marks = new int[n][n];
    // Start at the top row.
    search(0); // @start
    return boards; // @52 return total;
  }
}
