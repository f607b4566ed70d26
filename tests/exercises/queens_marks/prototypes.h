#include <bonsai/bonsai.h>

void marks_clear(int size);
bool marks_is_free(int row, int column);
void marks_place(int row, int column);
void marks_remove(int row, int column);
