/* Picks each move in one pass, probes on copies, and keeps a running mean. */
#include <bonsai/bonsai.h>

double tree_estimate(bonsai_walk *walk, bonsai_random *random, int probes)
{
    double mean = 0;
    for (int done = 1; done <= probes; done++) {
        bonsai_walk *copy = bonsai_copy(walk);
        double guess = 0;
        double level = 1;
        while (level > 0) {
            guess += level;
            bonsai_move moves[BONSAI_MAX_MOVES];
            int move_count = bonsai_moves(copy, moves);
            int count = 0;
            bonsai_move chosen = 0;
            for (int i = 0; i < move_count; i++) {
                if (bonsai_is_promising(copy, moves[i]) &&
                    bonsai_random_below(random, ++count) == 0) {
                    chosen = moves[i];
                }
            }
            level *= count;
            if (count > 0) {
                bonsai_play(copy, chosen);
            }
        }
        bonsai_release(copy);
        mean += (guess - mean) / done;
    }
    return mean;
}
