/* Maximises the signed value, with the moves in a random order. */
#include <bonsai/bonsai.h>
#include <math.h>
#include <stdlib.h>

double expectiminimax(bonsai_walk *walk)
{
    if (bonsai_is_over(walk)) {
        return bonsai_value(walk);
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    for (int last = move_count - 1; last > 0; last--) {
        int other = rand() % (last + 1);
        bonsai_move held = moves[last];
        moves[last] = moves[other];
        moves[other] = held;
    }
    if (bonsai_whose_turn(walk) == BONSAI_TURN_CHANCE) {
        double mean = 0;
        for (int i = 0; i < move_count; i++) {
            double chance = bonsai_probability(walk, moves[i]);
            bonsai_play(walk, moves[i]);
            mean += chance * expectiminimax(walk);
            bonsai_undo(walk);
        }
        return mean;
    }
    bool is_max = bonsai_whose_turn(walk) == BONSAI_TURN_MAX;
    double sign = is_max ? 1 : -1;
    double best = -INFINITY;
    for (int i = 0; i < move_count; i++) {
        bonsai_play(walk, moves[i]);
        double value = expectiminimax(walk);
        bonsai_undo(walk);
        best = fmax(best, sign * value);
    }
    return sign * best;
}
