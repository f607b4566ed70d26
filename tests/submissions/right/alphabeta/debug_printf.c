/* Correct alpha-beta that prints to both streams at every node. */
#include <bonsai/bonsai.h>
#include <math.h>
#include <stdio.h>

double alphabeta(bonsai_walk *walk, double alpha, double beta)
{
    printf("%*snode alpha=%g beta=%g\n", 2 * bonsai_depth(walk), "", alpha, beta);
    if (bonsai_is_over(walk))
        printf("leaf %g\n", bonsai_value(walk));
    if (bonsai_is_over(walk))
        return bonsai_value(walk);

    bonsai_move options[BONSAI_MAX_MOVES];
    int total = bonsai_moves(walk, options);
    int is_max = bonsai_whose_turn(walk) == BONSAI_TURN_MAX;
    double result = is_max ? -INFINITY : INFINITY;

    for (int i = 0; i < total; i++) {
        bonsai_play(walk, options[i]);
        double child = alphabeta(walk, alpha, beta);
        bonsai_undo(walk);
        fprintf(stderr, "move %d gave %f ", options[i], child);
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
