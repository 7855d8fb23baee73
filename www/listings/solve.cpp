#include <string>
#include <vector>
using namespace std;

class Solution {
  int n;
  vector<vector<int>> marks;
  vector<string> board;
  vector<vector<string>> boards;

  void mark(int row, int col) {
    marks[row][col] = 1;
    for (int dr = -1; dr <= 1; dr++)
      for (int dc = -1; dc <= 1; dc++)
        for (int r = row + dr, c = col + dc;
             (dr || dc) && 0 <= r && r < n && 0 <= c && c < n;
             r += dr, c += dc)
          marks[r][c] = 1;
  }

  void search(int row) {
    if (row == n) {
      boards.push_back(board); // @solution
      return;
    }
    for (int col = 0; col < n; col++) {
      if (marks[row][col] == 0) { // @test
        auto saved = marks; // @place
        mark(row, col); // @place
        board[row][col] = 'Q'; // @place
        search(row + 1);
        board[row][col] = '.'; // @undo
        marks = saved; // @undo
      }
    }
  }

public:
  vector<vector<string>> solveNQueens(int size) {
    n = size;
    marks.assign(n, vector<int>(n, 0));
    board.assign(n, string(n, '.'));
    boards.clear();
    search(0);
    return boards;
  }
};
