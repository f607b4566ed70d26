/* Counts in a static total, which it resets at the root. */
#include <bonsai/bonsai.h>
#include <math.h>

long long count_leaves(bonsai_walk *walk)
{
    static long long total;
    if (bonsai_depth(walk) == 0) {
        total = 0;
    }
    if (bonsai_is_over(walk)) {
        return ++total;
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    for (int i = 0; i < move_count; i++) {
        bonsai_play(walk, moves[i]);
        count_leaves(walk);
        bonsai_undo(walk);
    }
    return total;
}
