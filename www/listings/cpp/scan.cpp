#include <string> // @51
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
  int n;
  vector<vector<string>> boards; // @52 int total;
  vector<string> board; // @51
  // The column of each queen placed so far, by row.
  vector<int> columns;

  // Tests a square against each queen above it.
  bool isFree(int row, int col) {
    for (int r = 0; r < row; r++) {
      int c = columns[r];
      // Same column, or same diagonal?
      if (c == col || abs(c - col) == row - r) return false;
    }
    return true;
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
      if (!isFree(row, col)) continue; // @test
      // Place the queen.
      columns.push_back(col); // @place
      board[row][col] = 'Q'; // @place @51
      // Recurse: fill the rows below.
      search(row + 1); // @call
      // Undo: take the queen back.
      board[row][col] = '.'; // @undo @51
      columns.pop_back(); // @undo
    }
  }

public:
  // @52 int totalNQueens(int size) {
  vector<vector<string>> solveNQueens(int size) {
    n = size;
    boards.clear(); // @52 total = 0;
    board.assign(n, string(n, '.')); // @51
    // Start at the top row.
    search(0); // @start
    return boards; // @52 return total;
  }
};
