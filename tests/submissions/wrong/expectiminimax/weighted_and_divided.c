/* The weighted sum is also divided by the number of outcomes. */
/* Expect: The mistake: the dice are divided twice */
#include <bonsai/bonsai.h>

double expectiminimax(bonsai_walk *w)
{
    if (bonsai_is_over(w))
        return bonsai_value(w);
    bonsai_move m[BONSAI_MAX_MOVES];
    const int n = bonsai_moves(w, m);
    const bonsai_turn who = bonsai_whose_turn(w);
    double values[n];
    for (int i = 0; i < n; i++) {
        bonsai_play(w, m[i]);
        values[i] = expectiminimax(w);
        bonsai_undo(w);
    }
    if (who == BONSAI_TURN_CHANCE) {
        double mean = 0.0;
        for (int i = n - 1; i >= 0; i--)
            mean += values[i] * bonsai_probability(w, m[i]);
        return mean / n;
    }
    double pick = values[0];
    for (int i = 1; i < n; i++)
        if (who == BONSAI_TURN_MAX ? values[i] > pick : values[i] < pick)
            pick = values[i];
    return pick;
}
