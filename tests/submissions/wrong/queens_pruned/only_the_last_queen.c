/* Compares a row only with the queen of the column before. */
/* Expect: it returned 2, but the number of solutions is 0 */
#include <bonsai/bonsai.h>
#include <stdlib.h>

static bool is_safe(const bonsai_walk *walk, int row, int column)
{
    for (int earlier = column > 0 ? column - 1 : 0; earlier < column; earlier++) {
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
        if (is_safe(walk, row, bonsai_depth(walk))) {
            bonsai_play(walk, row);
            count += queens_pruned(walk);
            bonsai_undo(walk);
        }
    }
    return count;
}
