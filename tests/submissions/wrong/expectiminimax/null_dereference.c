/* Writes the result through a null pointer. */
/* Expect: null pointer */
#include <bonsai/bonsai.h>
#include <math.h>
#include <stddef.h>

double expectiminimax(bonsai_walk *walk)
{
    if (bonsai_is_over(walk))
        return bonsai_value(walk);

    bonsai_move moves[BONSAI_MAX_MOVES];
    int n = bonsai_moves(walk, moves);
    double high = -INFINITY, low = INFINITY, sum = 0;

    for (int i = 0; i < n; i++) {
        bonsai_play(walk, moves[i]);
        double v = expectiminimax(walk);
        bonsai_undo(walk);
        switch (bonsai_whose_turn(walk)) {
        case BONSAI_TURN_MAX:
            high = fmax(high, v);
            break;
        case BONSAI_TURN_MIN:
            low = fmin(low, v);
            break;
        case BONSAI_TURN_CHANCE:
            sum += bonsai_probability(walk, moves[i]) * v;
            break;
        }
    }
    double *result = NULL;
    *result = sum;
    if (bonsai_whose_turn(walk) == BONSAI_TURN_CHANCE)
        return *result;
    return bonsai_whose_turn(walk) == BONSAI_TURN_MAX ? high : low;
}
