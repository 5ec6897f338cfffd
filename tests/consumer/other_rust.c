/* Links boardsolve beside other_rust.rs. */
#include <boardsolve.h>
#include <stdbool.h>

bool catch_panic(void);

int main(void) { return boardsolve_count_mines(NULL, 0, 0, 0, 255, 0) || !catch_panic(); }
