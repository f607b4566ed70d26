/* Takes a bound from alpha-beta for an equally good move. */
/* Expect: it chose the move 1, worth 1 */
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
    for (int i = 0; i < move_count; i++) {
        bonsai_play(walk, moves[i]);
        double value = alphabeta(walk, alpha, beta);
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

bonsai_move best_move(bonsai_walk *walk)
{
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    double sign = bonsai_whose_turn(walk) == BONSAI_TURN_MAX ? 1 : -1;
    double best_score = -INFINITY;
    bonsai_move choice = moves[0];
    for (int i = 0; i < move_count; i++) {
        bonsai_play(walk, moves[i]);
        double score = sign * alphabeta(walk, sign > 0 ? best_score : -INFINITY,
                                        sign > 0 ? INFINITY : -best_score);
        bonsai_undo(walk);
        if (score >= best_score) {
            best_score = score;
            choice = moves[i];
        }
    }
    return choice;
}
