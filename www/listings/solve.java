import java.util.*;

class Solution {
  int n;
  int[][] marks;
  String[] board;
  List<List<String>> boards;

  void mark(int row, int col) {
    marks[row][col] = 1;
    for (int dr = -1; dr <= 1; dr++)
      for (int dc = -1; dc <= 1; dc++)
        for (int r = row + dr, c = col + dc;
             (dr != 0 || dc != 0) && 0 <= r && r < n && 0 <= c && c < n;
             r += dr, c += dc)
          marks[r][c] = 1;
  }

  void search(int row) {
    if (row == n) {
      boards.add(List.of(board)); // @solution
      return;
    }
    for (int col = 0; col < n; col++) {
      if (marks[row][col] == 0) { // @test
        int[][] saved = new int[n][]; // @place
        for (int r = 0; r < n; r++) saved[r] = marks[r].clone(); // @place
        mark(row, col); // @place
        board[row] = ".".repeat(col) + "Q" + ".".repeat(n - col - 1); // @place
        search(row + 1);
        marks = saved; // @undo
      }
    }
  }

  public List<List<String>> solveNQueens(int size) {
    n = size;
    marks = new int[n][n];
    board = new String[n];
    boards = new ArrayList<>();
    search(0);
    return boards;
  }
}
