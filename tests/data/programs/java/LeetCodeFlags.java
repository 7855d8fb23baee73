class Solution {
	boolean[] down, up, used;

	public int totalNQueens(int n) {
		used = new boolean[n];
		down = new boolean[2 * n];
		up = new boolean[2 * n];
		return count(0, n);
	}

	int count(int row, int n)
	{
		if (row == n) return 1;
		int total = 0;
		for (int col = 0; col < n; col++) {
			int d = row - col + n, u = row + col;
			if (used[col] || down[d] || up[u]) continue;
			down[d] = up[u] = used[col] = true;
			total += count(row + 1, n);
			down[d] = up[u] = used[col] = false;
		}
		return total;
	}
}
