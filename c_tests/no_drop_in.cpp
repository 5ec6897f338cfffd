// With BOARDSOLVE_NO_DROP_IN, the two short names are free for any use.
#define BOARDSOLVE_NO_DROP_IN
#include <boardsolve.h>

namespace minesweeper {}
struct solve {};
static_assert(sizeof(solve) == 1, "solve names the structure");

int main() { return boardsolve_count_mines(nullptr, 0, 0, 0, 255, 0); }
