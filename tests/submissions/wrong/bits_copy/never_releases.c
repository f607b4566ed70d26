/* Never releases its copies. */
/* Expect: 2 copies of the walk not released */
#include <bonsai/bonsai.h>

void bits_copy(const bonsai_walk *walk)
{
    if (bonsai_is_over(walk)) {
        bonsai_report(walk);
        return;
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    for (int i = 0; i < move_count; i++) {
        bonsai_walk *copy = bonsai_copy(walk);
        bonsai_play(copy, moves[i]);
        bits_copy(copy);
    }
}
