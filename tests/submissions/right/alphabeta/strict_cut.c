/* Fail-soft alpha-beta that cuts only on >, so it searches on through ties. */
#include <bonsai/bonsai.h>
#include <math.h>

double alphabeta(bonsai_walk *walk, double alpha, double beta)
{
    if (bonsai_is_over(walk))
        return bonsai_value(walk);

    bonsai_move moves[BONSAI_MAX_MOVES];
    int n = bonsai_moves(walk, moves);

    if (bonsai_whose_turn(walk) == BONSAI_TURN_MAX) {
        double best = -INFINITY;
        for (int i = 0; i < n; i++) {
            bonsai_play(walk, moves[i]);
            double v = alphabeta(walk, alpha, beta);
            bonsai_undo(walk);
            if (v > best)
                best = v;
            if (best > alpha)
                alpha = best;
            if (best > beta)
                break;
        }
        return best;
    } else {
        double best = INFINITY;
        for (int i = 0; i < n; i++) {
            bonsai_play(walk, moves[i]);
            double v = alphabeta(walk, alpha, beta);
            bonsai_undo(walk);
            if (v < best)
                best = v;
            if (best < beta)
                beta = best;
            if (best < alpha)
                break;
        }
        return best;
    }
}
