/* Leaves out the middle row of an odd board. */
/* Expect: the middle row of an odd board is left out */
#include <bonsai/bonsai.h>

static long long count_below(bonsai_walk *walk, int row)
{
    if (!bonsai_is_promising(walk, row)) {
        return 0;
    }
    bonsai_play(walk, row);
    long long count = bonsai_is_over(walk);
    if (count == 0) {
        for (int next = 0; next < bonsai_board_size(walk); next++) {
            count += count_below(walk, next);
        }
    }
    bonsai_undo(walk);
    return count;
}

long long queens_mirror(bonsai_walk *walk)
{
    int size = bonsai_board_size(walk);
    long long count = 0;
    for (int row = 0; row < size / 2; row++) {
        count += 2 * count_below(walk, row);
    }
    return count;
}
