/* Makes one pass of a sort, which puts only the first move in its place. */
/* Expect: it went on to the move */
#include <bonsai/bonsai.h>
#include <math.h>

double move_ordering(bonsai_walk *walk, double alpha, double beta)
{
    if (bonsai_is_over(walk)) {
        return bonsai_value(walk);
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    for (int i = move_count - 1; i > 0; i--) {
        if (bonsai_merit(walk, moves[i]) > bonsai_merit(walk, moves[i - 1])) {
            bonsai_move held = moves[i];
            moves[i] = moves[i - 1];
            moves[i - 1] = held;
        }
    }
    bool is_max = bonsai_whose_turn(walk) == BONSAI_TURN_MAX;
    double best = is_max ? -INFINITY : INFINITY;
    for (int i = 0; i < move_count; i++) {
        bonsai_play(walk, moves[i]);
        double value = move_ordering(walk, alpha, beta);
        bonsai_undo(walk);
        best = is_max ? fmax(best, value) : fmin(best, value);
        if (is_max) {
            alpha = fmax(alpha, best);
        } else {
            beta = fmin(beta, best);
        }
        if (alpha >= beta) {
            break;
        }
    }
    return best;
}
