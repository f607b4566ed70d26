/* Counts the inner nodes as well as the leaves. */
/* Expect: but the number of leaves is */
#include <bonsai/bonsai.h>
#include <math.h>

long long count_leaves(bonsai_walk *walk)
{
    if (bonsai_is_over(walk)) {
        return 1;
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    long long total = 1;
    for (int i = 0; i < move_count; i++) {
        bonsai_play(walk, moves[i]);
        total += count_leaves(walk);
        bonsai_undo(walk);
    }
    return total;
}
