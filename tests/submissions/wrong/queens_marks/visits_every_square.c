/* Looks at the whole board to place a queen. */
/* Expect: it should be O(N) */
#include <bonsai/bonsai.h>
#include <string.h>
enum { MAX_SIZE = 32 };
static int board_size;
static int marks[MAX_SIZE][MAX_SIZE];

static void mark(int row, int column, int change)
{
    for (int down = -row; row + down < board_size; down++) {
        for (int across = -column; column + across < board_size; across++) {
            if (down == 0 || down == across || down == -across) {
                marks[row + down][column + across] += change;
            }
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
