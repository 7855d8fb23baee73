#include <stdio.h>
#include <stdlib.h>
#include <conio.h>

int total;

void main()
{
    int n, *queens;
    char *diag;
    printf("请输入皇后的个数：");
    scanf("%d", &n);
    queens = malloc(n * sizeof(int));
    diag = calloc(2 * n - 1, 1);
    try(queens, diag, 0, n);
    printf("共有 %d 个解\n", total);
    getch();
    system("pause");
}

void show(int queens[], int n)
{
    int row, col;
    for (row = 0; row < n; row++) {
        for (col = 0; col < n; col++)
            printf(queens[row] == col ? "Q " : "* ");
        printf("\n");
    }
    printf("\n");
}

void try(int queens[], char diag[], int row, int n)
{
    register int new;
    int above;
    if (row == n) {
        total++;
        show(queens, n);
        return;
    }
    for (new = 0; new < n; new++) {
        for (above = 0; above < row; above++)
            if (queens[above] == new || queens[above] + above == new + row) break;
        if (above < row || diag[row - new + n - 1]) continue;
        queens[row] = new;
        diag[row - new + n - 1] = 1;
        try(queens, diag, row + 1, n);
        diag[row - new + n - 1] = 0;
    }
}
