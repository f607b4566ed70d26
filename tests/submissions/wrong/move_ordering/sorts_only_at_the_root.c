/* Sorts the moves only at the root. */
/* Expect: at [0] it began with the move */
#include <bonsai/bonsai.h>
#include <math.h>

double move_ordering(bonsai_walk *walk, double alpha, double beta)
{
    if (bonsai_is_over(walk)) {
        return bonsai_value(walk);
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    for (int next = 1; bonsai_depth(walk) == 0 && next < move_count; next++) {
        bonsai_move held = moves[next];
        int place = next;
        while (place > 0 && bonsai_merit(walk, moves[place - 1]) < bonsai_merit(walk, held)) {
            moves[place] = moves[place - 1];
            place--;
        }
        moves[place] = held;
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
