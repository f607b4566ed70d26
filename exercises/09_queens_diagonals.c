/* queens_diagonals: the same tree again, with no loop at all.
 * Lesson: lessons/04_pruning.md
 *
 * As in queens_marks, Bonsai does the search and you keep the board. It places queens column by
 * column from the left, asks only about the next empty column, and removes the newest queen first.
 *
 * This time keep one flag for each row and each diagonal, and nothing for the squares.
 *
 *   diagonals_clear    starts an empty board with `size` rows and columns, at most MAX_SIZE.
 *   diagonals_is_free  tells whether no queen attacks the square. O(1).
 *   diagonals_place    puts a queen there. O(1).
 *   diagonals_remove   takes her away again. O(1).
 *
 * Bonsai counts the steps of your code at N = 6 and at N = 30, those of any debugging loop too.
 *
 * Grade it with `make check EX=queens_diagonals`. Stuck? `make hint EX=queens_diagonals`. */
#include <bonsai/bonsai.h>

enum { MAX_SIZE = 32 };

/* TODO: keep the flags in static variables here. */

void diagonals_clear(int size)
{
    /* TODO: your code goes here. */
    (void)size;
}

bool diagonals_is_free(int row, int column)
{
    /* TODO: your code goes here. */
    (void)row;
    (void)column;
    return false;
}

void diagonals_place(int row, int column)
{
    /* TODO: your code goes here. */
    (void)row;
    (void)column;
}

void diagonals_remove(int row, int column)
{
    /* TODO: your code goes here. */
    (void)row;
    (void)column;
}
