/* Picks the best remaining move just before each play. */
#include <bonsai/bonsai.h>
#include <math.h>

double move_ordering(bonsai_walk *walk, double alpha, double beta)
{
    if (bonsai_is_over(walk)) {
        return bonsai_value(walk);
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    bool is_max = bonsai_whose_turn(walk) == BONSAI_TURN_MAX;
    double best = is_max ? -INFINITY : INFINITY;
    for (int i = 0; i < move_count; i++) {
        for (int other = i + 1; other < move_count; other++) {
            if (bonsai_merit(walk, moves[other]) > bonsai_merit(walk, moves[i])) {
                bonsai_move held = moves[i];
                moves[i] = moves[other];
                moves[other] = held;
            }
        }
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
