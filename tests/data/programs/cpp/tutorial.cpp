class Solution {
public:
    std::vector<std::vector<std::string> > solveNQueens(int n) {
        std::vector<std::vector<std::string> > result;
        std::vector<std::vector<int> > marks;
        std::vector<std::string> rows;
        for (int i = 0; i < n; i++) {
            marks.push_back(std::vector<int>(n, 0));
            rows.push_back("");
            rows[i].append(n, '.');
        }
        search(0, n, rows, result, marks);
        return result;
    }

private:
    void markAttacks(int x, int y, std::vector<std::vector<int> >& marks) {
        static const int dx[] = {-1, 1, 0, 0, -1, -1, 1, 1};
        static const int dy[] = {0, 0, -1, 1, -1, 1, -1, 1};
        marks[x][y] = 1;
        for (int distance = 1; distance < marks.size(); distance++) {
            for (int way = 0; way < 8; way++) {
                int toX = x + distance * dx[way];
                int toY = y + distance * dy[way];
                if (toX >= 0 && toX < marks.size() && toY >= 0 && toY < marks.size()) marks[toX][toY] = 1;
            }
        }
    }

    void search(int k, int n, std::vector<std::string>& rows, std::vector<std::vector<std::string> >& result,
                std::vector<std::vector<int> >& marks) {
        if (k == n) {
            result.push_back(rows);
            return;
        }
        for (int i = 0; i < n; i++) {
            if (marks[k][i] == 0) {
                std::vector<std::vector<int> > saved = marks;
                rows[k][i] = 'Q';
                markAttacks(k, i, marks);
                search(k + 1, n, rows, result, marks);
                marks = saved;
                rows[k][i] = '.';
            }
        }
    }
};
