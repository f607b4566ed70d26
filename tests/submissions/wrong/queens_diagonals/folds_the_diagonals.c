/* Takes the absolute value of row - column, so that two diagonals share a flag. */
/* Expect: said false of a free square */
#include <bonsai/bonsai.h>
#include <stdlib.h>
#include <string.h>
enum { MAX_SIZE = 32 };
static bool rows[MAX_SIZE];
static bool rising[2 * MAX_SIZE];
static bool falling[2 * MAX_SIZE];

static void set_flags(int row, int column, bool taken)
{
    rows[row] = taken;
    rising[row + column] = taken;
    falling[abs(row - column)] = taken;
}

void diagonals_clear(int size)
{
    (void)size;
    memset(rows, 0, sizeof rows);
    memset(rising, 0, sizeof rising);
    memset(falling, 0, sizeof falling);
}

bool diagonals_is_free(int row, int column)
{
    return !rows[row] && !rising[row + column] && !falling[abs(row - column)];
}

void diagonals_place(int row, int column)
{
    set_flags(row, column, true);
}

void diagonals_remove(int row, int column)
{
    set_flags(row, column, false);
}
