/* A child gets only its parent's best value, not the whole window, so there are no deep cut-offs.
 */
/* Expect: The mistake: the whole window is not passed down */
#include <bonsai/bonsai.h>
#include <math.h>

double alphabeta(bonsai_walk *walk, double alpha, double beta)
{
    if (bonsai_is_over(walk))
        return bonsai_value(walk);

    bonsai_move options[BONSAI_MAX_MOVES];
    int total = bonsai_moves(walk, options);
    int is_max = bonsai_whose_turn(walk) == BONSAI_TURN_MAX;
    double result = is_max ? -INFINITY : INFINITY;

    for (int i = 0; i < total; i++) {
        bonsai_play(walk, options[i]);
        double child;
        if (bonsai_is_over(walk) || (bonsai_whose_turn(walk) == BONSAI_TURN_MAX) == is_max)
            child = alphabeta(walk, alpha, beta);
        else if (is_max)
            child = alphabeta(walk, result, INFINITY);
        else
            child = alphabeta(walk, -INFINITY, result);
        bonsai_undo(walk);
        if (is_max) {
            result = fmax(result, child);
            alpha = fmax(alpha, result);
        } else {
            result = fmin(result, child);
            beta = fmin(beta, result);
        }
        if (alpha >= beta)
            break;
    }
    return result;
}
