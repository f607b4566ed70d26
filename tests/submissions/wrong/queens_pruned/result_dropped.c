/* The result of the recursive call is thrown away. */
/* Expect: The mistake: the result is dropped */
#include <bonsai/bonsai.h>

int lastQueenAttacked(bonsai_walk *walk)
{
    int last = bonsai_depth(walk) - 1;
    for (int j = 0; j < last; j++) {
        int diff = bonsai_move_at(walk, last) - bonsai_move_at(walk, j);
        if (diff == 0 || diff == last - j || diff == j - last)
            return 1;
    }
    return 0;
}

long long queens_pruned(bonsai_walk *walk)
{
    if (bonsai_is_over(walk))
        return 1;
    bonsai_move moves[BONSAI_MAX_MOVES];
    int numMoves = bonsai_moves(walk, moves);
    long long total = 0;
    for (int i = 0; i < numMoves; i++) {
        bonsai_play(walk, moves[i]);
        if (!lastQueenAttacked(walk)) {
            queens_pruned(walk);
        }
        bonsai_undo(walk);
    }
    return total;
}
