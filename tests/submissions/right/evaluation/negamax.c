/* Uses negamax, and flips the window only when the turn changes. */
#include <bonsai/bonsai.h>
#include <math.h>

static int side(const bonsai_walk *walk)
{
    return bonsai_whose_turn(walk) == BONSAI_TURN_MAX ? 1 : -1;
}

static double negamax(bonsai_walk *walk, int depth, double alpha, double beta)
{
    if (bonsai_is_over(walk)) {
        return side(walk) * bonsai_value(walk);
    }
    if (depth == 0) {
        return side(walk) * bonsai_estimate_value(walk);
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    int mover = side(walk);
    double best = -INFINITY;
    for (int i = 0; i < move_count; i++) {
        bonsai_play(walk, moves[i]);
        double value = side(walk) == mover ? negamax(walk, depth - 1, alpha, beta)
                                           : -negamax(walk, depth - 1, -beta, -alpha);
        bonsai_undo(walk);
        best = fmax(best, value);
        alpha = fmax(alpha, best);
        if (alpha >= beta) {
            break;
        }
    }
    return best;
}

double evaluation(bonsai_walk *walk, int depth, double alpha, double beta)
{
    return side(walk) > 0 ? negamax(walk, depth, alpha, beta)
                          : -negamax(walk, depth, -beta, -alpha);
}
