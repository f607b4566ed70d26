/* Fail-hard with strict cuts. */
#include <bonsai/bonsai.h>
#include <stdbool.h>

double alphabeta(bonsai_walk *w, double alpha, double beta)
{
    bonsai_move list[BONSAI_MAX_MOVES];
    if (bonsai_is_over(w))
        return bonsai_value(w);
    int count = bonsai_moves(w, list);
    bool maximizing = bonsai_whose_turn(w) == BONSAI_TURN_MAX;
    for (int k = 0; k < count; ++k) {
        bonsai_play(w, list[k]);
        double score = alphabeta(w, alpha, beta);
        bonsai_undo(w);
        if (maximizing) {
            if (score > beta)
                return beta;
            if (score > alpha)
                alpha = score;
        } else {
            if (score < alpha)
                return alpha;
            if (score < beta)
                beta = score;
        }
    }
    return maximizing ? alpha : beta;
}
