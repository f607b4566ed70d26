/* Keeps a mask of attacked rows for each column, and a fresh set of masks for each queen. */
#include <bonsai/bonsai.h>
enum { MAX_SIZE = 32 };
static int board_size;
static unsigned long long attacked[MAX_SIZE + 1][MAX_SIZE];

void marks_clear(int size)
{
    board_size = size;
}

bool marks_is_free(int row, int column)
{
    return !(attacked[column][column] >> row & 1);
}

void marks_place(int row, int column)
{
    unsigned long long queen = 1ULL << row;
    for (int later = column + 1; later < board_size; later++) {
        int step = later - column;
        attacked[column + 1][later] =
            attacked[column][later] | queen | queen << step | queen >> step;
    }
}

void marks_remove(int row, int column)
{
    (void)row;
    (void)column;
}
