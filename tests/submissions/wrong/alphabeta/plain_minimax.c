/* Plain minimax handed in as alpha-beta: it never cuts. */
/* Expect: The mistake: no pruning */
#include <bonsai/bonsai.h>
#include <math.h>

double alphabeta(bonsai_walk *walk, double alpha, double beta)
{
    if (bonsai_is_over(walk))
        return bonsai_value(walk);

    bonsai_move moves[BONSAI_MAX_MOVES];
    int n = bonsai_moves(walk, moves);
    int maximizing = bonsai_whose_turn(walk) == BONSAI_TURN_MAX;
    double best = maximizing ? -INFINITY : INFINITY;

    for (int i = 0; i < n; i++) {
        bonsai_play(walk, moves[i]);
        double value = alphabeta(walk, alpha, beta);
        bonsai_undo(walk);
        if (maximizing ? value > best : value < best)
            best = value;
    }
    return best;
}
