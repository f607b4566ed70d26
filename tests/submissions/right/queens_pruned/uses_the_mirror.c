/* Searches only the upper half of the first column. */
#include <bonsai/bonsai.h>
#include <stdlib.h>
static bool is_safe(const bonsai_walk *walk, int row, int column)
{
    for (int earlier = 0; earlier < column; earlier++) {
        int down = abs(bonsai_move_at(walk, earlier) - row);
        if (down == 0 || down == column - earlier) {
            return false;
        }
    }
    return true;
}
long long queens_pruned(bonsai_walk *walk)
{
    if (bonsai_is_over(walk)) {
        return 1;
    }
    long long count = 0;
    for (int row = 0; row < bonsai_board_size(walk); row++) {
        if (bonsai_depth(walk) == 0 && 2 * row > bonsai_board_size(walk) - 1)
            break;
        int w = bonsai_depth(walk) == 0 && 2 * row < bonsai_board_size(walk) - 1 ? 2 : 1;
        if (is_safe(walk, row, bonsai_depth(walk))) {
            bonsai_play(walk, row);
            count += w * queens_pruned(walk);
            bonsai_undo(walk);
        }
    }
    return count;
}
