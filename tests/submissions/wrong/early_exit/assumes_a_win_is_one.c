/* Takes the range to be -1 to 1 in every game. */
/* Expect: and can get no better */
#include <bonsai/bonsai.h>
#include <math.h>

double early_exit(bonsai_walk *walk)
{
    if (bonsai_is_over(walk)) {
        return bonsai_value(walk);
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    bool is_max = bonsai_whose_turn(walk) == BONSAI_TURN_MAX;
    double best = is_max ? -INFINITY : INFINITY;
    for (int i = 0; i < move_count; i++) {
        bonsai_play(walk, moves[i]);
        double value = early_exit(walk);
        bonsai_undo(walk);
        best = is_max ? fmax(best, value) : fmin(best, value);
        if (best == (is_max ? 1 : -1)) {
            break;
        }
    }
    return best;
}
