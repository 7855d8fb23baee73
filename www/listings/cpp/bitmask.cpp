#include <string> // @51
#include <vector>
using namespace std;

class Solution {
  int n;
  vector<vector<string>> boards; // @52 int total;
  vector<string> board; // @51
  int full;

  // Fills this row and all below it, in every way.
  // The masks hold this row's attacked columns.
  void search(int row, int cols, int right, int left) {
    // @52 // Base case: every row has a queen. Count it.
    // Base case: every row has a queen. Store a copy.
    if (row == n) {
      boards.push_back(board); // @solution @52 total++;
      return;
    }
    // Prune: only unattacked columns are free.
    int free = full & ~(cols | right | left); // @free
    while (free != 0) {
      // Place: take the lowest free bit.
      int bit = free & -free; // @place
      free ^= bit; // @place
      int col = __builtin_ctz(bit); // @place @51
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

public:
  // @52 int totalNQueens(int size) {
  vector<vector<string>> solveNQueens(int size) {
    n = size;
    boards.clear(); // @52 total = 0;
    board.assign(n, string(n, '.')); // @51
    // A mask with one bit for each of the n columns.
    full = (1 << n) - 1;
    // Start at the top row.
    search(0, 0, 0, 0); // @start
    return boards; // @52 return total;
  }
};
