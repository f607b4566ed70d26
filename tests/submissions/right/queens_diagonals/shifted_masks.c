/* Keeps three bit masks for each column, and shifts the diagonals as it moves right. */
#include <bonsai/bonsai.h>
enum { MAX_SIZE = 32 };
typedef struct {
    unsigned rows;
    unsigned rising;
    unsigned falling;
} masks;
static masks at_column[MAX_SIZE + 1];

void diagonals_clear(int size)
{
    (void)size;
}

bool diagonals_is_free(int row, int column)
{
    masks here = at_column[column];
    return !((here.rows | here.rising | here.falling) >> row & 1);
}

void diagonals_place(int row, int column)
{
    masks here = at_column[column];
    unsigned queen = 1u << row;
    at_column[column + 1] =
        (masks){here.rows | queen, (here.rising | queen) >> 1, (here.falling | queen) << 1};
}

void diagonals_remove(int row, int column)
{
    (void)row;
    (void)column;
}
