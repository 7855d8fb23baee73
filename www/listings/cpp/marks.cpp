#include <string> // @51
#include <vector>
using namespace std;

class Solution {
  int n;
  vector<vector<string>> boards; // @52 int total;
  vector<string> board; // @51
  // 1 on each square that a queen holds or attacks.
  vector<vector<int>> marks;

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
      boards.push_back(board); // @solution @52 total++;
      return;
    }
    // Try each column of this row.
    for (int col = 0; col < n; col++) {
      // Prune: skip a square that is attacked.
      if (marks[row][col] == 1) continue; // @test
      // Place: save the marks, then add this queen's.
      auto saved = marks; // @place
      mark(row, col); // @place
      board[row][col] = 'Q'; // @place @51
      // Recurse: fill the rows below.
      search(row + 1); // @call
      // Undo: take the queen back, restore the marks.
      board[row][col] = '.'; // @undo @51
      marks = saved; // @undo
    }
  }

public:
  // @52 int totalNQueens(int size) {
  vector<vector<string>> solveNQueens(int size) {
    n = size;
    boards.clear(); // @52 total = 0;
    board.assign(n, string(n, '.')); // @51
    marks.assign(n, vector<int>(n, 0));
    // Start at the top row.
    search(0); // @start
    return boards; // @52 return total;
  }
};
