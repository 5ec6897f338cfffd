/* A real allocation failure. The boardsolve_ functions must report it; solve must then abort. */
#include <boardsolve.h>
#include <sys/resource.h>

#include "support/check.h"

enum { SIDE = 8000 };

int main(void) {
    static char *board[SIDE];
    uint8_t *cells = memset(allocate((size_t)SIDE * SIDE), 'X', (size_t)SIDE * SIDE);
    for (size_t y = 0; y < SIDE; y++) board[y] = (char *)cells + y * SIDE;
    /* A hole, and a border seed: a board without one would need no memory. */
    board[1][1] = board[0][3] = board[1][3] = 'O';

    const struct rlimit nothing = {0, 0};
    CHECK(setrlimit(RLIMIT_CORE, &nothing) == 0 && setrlimit(RLIMIT_AS, &nothing) == 0, "limits");
    size_t filled = 1;
    boardsolve_status status =
        boardsolve_fill_holes(cells, SIDE, SIDE, SIDE, 'O', 'X', 4, BOARDSOLVE_NO_LIMIT, &filled);
    CHECK(status == BOARDSOLVE_NO_MEMORY && filled == 0 && board[1][1] == 'O', "%d", (int)status);
    CHECK(strstr(boardsolve_status_message(status), "memory"), "the message");
    const boardsolve_array array = {cells, 1, 2, {SIDE, SIDE}, {SIDE, 1}};
    CHECK(boardsolve_array_fill_holes(&array, 'O', 'X', 4, 9, 0, NULL) == BOARDSOLVE_NO_MEMORY,
          "an array");
    CHECK(boardsolve_array_fill_label_holes(&array, 'O', 4, 9, NULL) == BOARDSOLVE_NO_MEMORY,
          "labels");
    CHECK(board[1][1] == 'O', "the cells changed");

    int width = SIDE;
    solve(board, SIDE, &width);
}
