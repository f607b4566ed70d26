/* Takes the last of the moves that seem equally good. */
/* Expect: The mistake: a pruned bound is taken as a tie at the root */
#include <bonsai/bonsai.h>
#include <math.h>

static double alphabeta(bonsai_walk *walk, double alpha, double beta)
{
    if (bonsai_is_over(walk)) {
        return bonsai_value(walk);
    }

    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    bool is_max = bonsai_whose_turn(walk) == BONSAI_TURN_MAX;

    double best = is_max ? -INFINITY : INFINITY;
    for (int i = 0; i < move_count && alpha < beta; i++) {
        bonsai_play(walk, moves[i]);
        double value = alphabeta(walk, alpha, beta);
        bonsai_undo(walk);

        if (is_max) {
            best = fmax(best, value);
            alpha = fmax(alpha, value);
        } else {
            best = fmin(best, value);
            beta = fmin(beta, value);
        }
    }
    return best;
}

bonsai_move best_move(bonsai_walk *walk)
{
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    bool is_max = bonsai_whose_turn(walk) == BONSAI_TURN_MAX;
    bonsai_move choice = moves[0];
    double best = is_max ? -INFINITY : INFINITY;
    for (int i = 0; i < move_count; i++) {
        bonsai_play(walk, moves[i]);
        double value = is_max ? alphabeta(walk, best, INFINITY) : alphabeta(walk, -INFINITY, best);
        bonsai_undo(walk);
        if (is_max ? value >= best : value <= best) {
            best = value;
            choice = moves[i];
        }
    }
    return choice;
}
