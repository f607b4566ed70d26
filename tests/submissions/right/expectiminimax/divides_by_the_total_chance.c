/* Sums in long double, and divides by the total of the chances. */
#include <bonsai/bonsai.h>
#include <math.h>

double expectiminimax(bonsai_walk *walk)
{
    if (bonsai_is_over(walk)) {
        return bonsai_value(walk);
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    if (bonsai_whose_turn(walk) == BONSAI_TURN_CHANCE) {
        long double mean = 0, total = 0;
        for (int i = 0; i < move_count; i++) {
            double chance = bonsai_probability(walk, moves[i]);
            bonsai_play(walk, moves[i]);
            total += chance;
            mean += chance * expectiminimax(walk);
            bonsai_undo(walk);
        }
        return (double)(mean / total);
    }
    bool is_max = bonsai_whose_turn(walk) == BONSAI_TURN_MAX;
    double best = is_max ? -INFINITY : INFINITY;
    for (int i = 0; i < move_count; i++) {
        bonsai_play(walk, moves[i]);
        double value = expectiminimax(walk);
        bonsai_undo(walk);
        best = is_max ? fmax(best, value) : fmin(best, value);
    }
    return best;
}
