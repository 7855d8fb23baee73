#include <string> // @51
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
  int n;
  vector<vector<string>> boards; // @52 int total;
  vector<string> board; // @51
  // The lines in use. A diagonal is named by
  // row + col if it rises, or row - col if it falls.
  unordered_set<int> columns, sums, diffs;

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
      // Prune: skip a square on a line that is in use.
      if (columns.count(col)) continue; // @test @column
      if (sums.count(row + col)) continue; // @test @antidiagonal
      if (diffs.count(row - col)) continue; // @test @diagonal
      // Place the queen, and claim its three lines.
      columns.insert(col); // @place
      sums.insert(row + col); // @place
      diffs.insert(row - col); // @place
      board[row][col] = 'Q'; // @place @51
      // Recurse: fill the rows below.
      search(row + 1); // @call
      // Undo: take the queen back, and free its lines.
      board[row][col] = '.'; // @undo @51
      columns.erase(col); // @undo
      sums.erase(row + col); // @undo
      diffs.erase(row - col); // @undo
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
