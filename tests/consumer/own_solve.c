/* A program with a solve of its own, which wins, while the library's other functions still work. */
#include <boardsolve.h>

static int call_count;

void solve(char **board, int boardSize, int *boardColSize) {
    (void)board, (void)boardSize, (void)boardColSize;
    call_count++;
}

int main(void) {
    uint8_t cells[] = {1, 1, 1, 1, 0, 1, 1, 1, 1};
    char row[] = "*.", *field[] = {row};
    int width = 2;
    solve(NULL, 0, NULL);
    minesweeper(field, 1, &width);
    boardsolve_fill_holes(cells, 3, 3, 3, 0, 1, 4, BOARDSOLVE_NO_LIMIT, NULL);
    return !(call_count == 1 && cells[4] == 1 && row[1] == '1');
}
