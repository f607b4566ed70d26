#include <bonsai/bonsai.h>

void diagonals_clear(int size);
bool diagonals_is_free(int row, int column);
void diagonals_place(int row, int column);
void diagonals_remove(int row, int column);
