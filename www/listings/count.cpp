#include <string>
#include <vector>
using namespace std;

class Solution {
  int n;
  vector<vector<int>> marks;
  int total;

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
      total++; // @solution
      return;
    }
    for (int col = 0; col < n; col++) {
      if (marks[row][col] == 0) { // @test
        auto saved = marks; // @place
        mark(row, col); // @place
        search(row + 1);
        marks = saved; // @undo
      }
    }
  }

public:
  int totalNQueens(int size) {
    n = size;
    marks.assign(n, vector<int>(n, 0));
    total = 0;
    search(0);
    return total;
  }
};
