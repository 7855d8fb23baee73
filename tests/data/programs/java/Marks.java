public class Marks {
  private final int[][] attacks = new int[6][6];
  private final char[][] board = new char[6][6];

  void put(int row, int col, int change) {
    board[row][col] = change > 0 ? 'Q' : '.';
    for (int r = row + 1; r < 6; r++)
      for (int c = 0; c < 6; c++) if (c == col || Math.abs(c - col) == r - row) attacks[r][c] += change;
  }

  int solve(int row) {
    if (row == 6) return 1;
    int total = 0;
    for (int col = 0; col < 6; col++) {
      if (attacks[row][col] > 0) continue;
      put(row, col, 1);
      total += this.solve(row + 1);
      put(row, col, -1);
    }
    return total;
  }

  public static void main(String[] args) {
    System.out.println("Total: " + new Marks().solve(0));
  }
}
