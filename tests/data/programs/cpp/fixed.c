#include <stdio.h>
#define N 6

typedef struct {
    int cells[N][N];
    int found;
} Game;

int is_free(Game *game, int row, int col) {
    for (int r = 0; r < row; r++)
        for (int c = 0; c < N; c++)
            if (game->cells[r][c] && (c == col || r - c == row - col || r + c == row + col)) return 0;
    return 1;
}

void place(Game *game, int row) {
    if (row == N) {
        game->found++;
        return;
    }
    for (int col = 0; col < N; col++) {
        if (!is_free(game, row, col)) continue;
        game->cells[row][col] = 1;
        place(game, row + 1);
        game->cells[row][col] = 0;
    }
}

int main(void) {
    Game game = {0};
    place(&game, 0);
    printf("%d\n", game.found);
    return 0;
}
