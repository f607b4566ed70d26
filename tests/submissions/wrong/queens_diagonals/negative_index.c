/* Uses row - column as an index, though it may be negative. */
/* Expect: index -1 out of bounds */
#include <bonsai/bonsai.h>
#include <string.h>
enum { MAX_SIZE = 32 };
static bool rows[MAX_SIZE];
static bool rising[2 * MAX_SIZE];
static bool falling[2 * MAX_SIZE];

static void set_flags(int row, int column, bool taken)
{
    rows[row] = taken;
    rising[row + column] = taken;
    falling[row - column] = taken;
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
    return !rows[row] && !rising[row + column] && !falling[row - column];
}

void diagonals_place(int row, int column)
{
    set_flags(row, column, true);
}

void diagonals_remove(int row, int column)
{
    set_flags(row, column, false);
}
