/* Tries each move with play and undo, and copies only the chosen ones. Ties go to the last. */
#include <bonsai/bonsai.h>

double beam(bonsai_walk *walk, int width)
{
    bonsai_walk *level[20] = {bonsai_copy(walk)};
    int size = 1;
    double best = -1e9;
    while (size > 0) {
        struct {
            bonsai_walk *parent;
            bonsai_move move;
            double estimate;
        } options[120];
        int count = 0;
        for (int i = 0; i < size; i++) {
            bonsai_move moves[BONSAI_MAX_MOVES];
            for (int j = bonsai_moves(level[i], moves) - 1; j >= 0; j--) {
                bonsai_play(level[i], moves[j]);
                double worth = bonsai_estimate_value(level[i]);
                if (!bonsai_is_over(level[i])) {
                    options[count].parent = level[i];
                    options[count].move = moves[j];
                    options[count++].estimate = worth;
                } else if (worth > best) {
                    best = worth;
                }
                bonsai_undo(level[i]);
            }
        }
        bonsai_walk *next[20];
        int kept = 0;
        for (; kept < width && count > 0; kept++) {
            int top = 0;
            for (int i = 0; i < count; i++) {
                top = options[i].estimate >= options[top].estimate ? i : top;
            }
            bonsai_play(next[kept] = bonsai_copy(options[top].parent), options[top].move);
            options[top] = options[--count];
        }
        while (size > 0) {
            bonsai_release(level[--size]);
        }
        for (; size < kept; size++) {
            level[size] = next[size];
        }
    }
    return best;
}
