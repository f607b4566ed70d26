/* Has one function for MAX and one for MIN. */
#include <bonsai/bonsai.h>
#include <math.h>

static double max_value(bonsai_walk *walk, int depth, double alpha, double beta);
static double min_value(bonsai_walk *walk, int depth, double alpha, double beta);

double evaluation(bonsai_walk *walk, int depth, double alpha, double beta)
{
    if (bonsai_whose_turn(walk) == BONSAI_TURN_MAX) {
        return max_value(walk, depth, alpha, beta);
    }
    return min_value(walk, depth, alpha, beta);
}

static double max_value(bonsai_walk *walk, int depth, double alpha, double beta)
{
    if (bonsai_is_over(walk)) {
        return bonsai_value(walk);
    }
    if (depth == 0) {
        return bonsai_estimate_value(walk);
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    double best = -INFINITY;
    for (int i = 0; i < move_count; i++) {
        bonsai_play(walk, moves[i]);
        double value = evaluation(walk, depth - 1, alpha, beta);
        bonsai_undo(walk);
        best = fmax(best, value);
        alpha = fmax(alpha, best);
        if (alpha >= beta) {
            break;
        }
    }
    return best;
}

static double min_value(bonsai_walk *walk, int depth, double alpha, double beta)
{
    if (bonsai_is_over(walk)) {
        return bonsai_value(walk);
    }
    if (depth == 0) {
        return bonsai_estimate_value(walk);
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    double best = INFINITY;
    for (int i = 0; i < move_count; i++) {
        bonsai_play(walk, moves[i]);
        double value = evaluation(walk, depth - 1, alpha, beta);
        bonsai_undo(walk);
        best = fmin(best, value);
        beta = fmin(beta, best);
        if (alpha >= beta) {
            break;
        }
    }
    return best;
}
