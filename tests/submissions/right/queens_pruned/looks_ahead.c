/* Also cuts a board on which some later column has no free row. */
#include <bonsai/bonsai.h>
#include <stdlib.h>

static bool is_safe(const bonsai_walk *walk, int row, int column)
{
    for (int earlier = 0; earlier < bonsai_depth(walk); earlier++) {
        int down = abs(bonsai_move_at(walk, earlier) - row);
        if (down == 0 || down == column - earlier) {
            return false;
        }
    }
    return true;
}

static bool has_free_row(const bonsai_walk *walk, int column)
{
    for (int row = 0; row < bonsai_board_size(walk); row++) {
        if (is_safe(walk, row, column)) {
            return true;
        }
    }
    return false;
}

long long queens_pruned(bonsai_walk *walk)
{
    if (bonsai_is_over(walk)) {
        return 1;
    }
    for (int column = bonsai_depth(walk); column < bonsai_board_size(walk); column++) {
        if (!has_free_row(walk, column)) {
            return 0;
        }
    }
    long long count = 0;
    for (int row = bonsai_board_size(walk) - 1; row >= 0; row--) {
        if (is_safe(walk, row, bonsai_depth(walk))) {
            bonsai_play(walk, row);
            count += queens_pruned(walk);
            bonsai_undo(walk);
        }
    }
    return count;
}
