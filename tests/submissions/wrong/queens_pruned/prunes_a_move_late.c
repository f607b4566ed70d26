/* Finds an attack only after it has played one more queen. */
/* Expect: where two queens attack each other */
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
    if (bonsai_depth(walk) >= 2 &&
        !is_safe(walk, bonsai_move_at(walk, bonsai_depth(walk) - 2), bonsai_depth(walk) - 2)) {
        return 0;
    }
    if (bonsai_is_over(walk)) {
        return is_safe(walk, bonsai_move_at(walk, bonsai_depth(walk) - 1), bonsai_depth(walk) - 1);
    }
    long long count = 0;
    for (int row = 0; row < bonsai_board_size(walk); row++) {
        {
            bonsai_play(walk, row);
            count += queens_pruned(walk);
            bonsai_undo(walk);
        }
    }
    return count;
}
