/* Keeps a flag for each square, so that removing a queen wipes the marks of others. */
/* Expect: frees squares that another queen still attacks */
#include <bonsai/bonsai.h>
#include <string.h>
enum { MAX_SIZE = 32 };
static int board_size;
static int marks[MAX_SIZE][MAX_SIZE];

static void mark(int row, int column, int change)
{
    for (int step = 1; column + step < board_size; step++) {
        marks[row][column + step] = change > 0;
        if (row + step < board_size) {
            marks[row + step][column + step] = change > 0;
        }
        if (row - step >= 0) {
            marks[row - step][column + step] = change > 0;
        }
    }
}

void marks_clear(int size)
{
    board_size = size;
    memset(marks, 0, sizeof marks);
}

bool marks_is_free(int row, int column)
{
    return marks[row][column] == 0;
}

void marks_place(int row, int column)
{
    mark(row, column, 1);
}

void marks_remove(int row, int column)
{
    mark(row, column, -1);
}
