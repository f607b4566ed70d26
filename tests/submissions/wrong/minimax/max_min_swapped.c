/* MAX minimises and MIN maximises. */
/* Expect: The mistake: MAX and MIN are swapped */
#include <bonsai/bonsai.h>
#include <float.h>

double minimax(bonsai_walk *walk)
{
    bonsai_move moves[BONSAI_MAX_MOVES];
    double hi, lo, v;
    int i, n;

    if (bonsai_is_over(walk))
        return (bonsai_value(walk));
    hi = -DBL_MAX;
    lo = DBL_MAX;
    n = bonsai_moves(walk, moves);
    for (i = 0; i < n; i++) {
        bonsai_play(walk, moves[i]);
        v = minimax(walk);
        bonsai_undo(walk);
        if (v > hi)
            hi = v;
        if (v < lo)
            lo = v;
    }
    return (bonsai_whose_turn(walk) == BONSAI_TURN_MAX ? lo : hi);
}
