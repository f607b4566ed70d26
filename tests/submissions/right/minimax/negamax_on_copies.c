/* Maximises the signed value, and plays on copies in place of undo. */
#include <bonsai/bonsai.h>
#include <math.h>

double minimax(bonsai_walk *walk)
{
    if (bonsai_is_over(walk)) {
        return bonsai_value(walk);
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    bool is_max = bonsai_whose_turn(walk) == BONSAI_TURN_MAX;
    double sign = is_max ? 1 : -1;
    double best = -INFINITY;
    for (int i = 0; i < move_count; i++) {
        bonsai_walk *copy = bonsai_copy(walk);
        bonsai_play(copy, moves[i]);
        double value = minimax(copy);
        bonsai_release(copy);
        best = fmax(best, sign * value);
    }
    return sign * best;
}
