/* Correct minimax that prints the bytes 0xFF and NUL at every node. */
#include <bonsai/bonsai.h>
#include <math.h>
#include <stdio.h>

double minimax(bonsai_walk *walk)
{
    static const unsigned char mark[] = {0xFF, 0x00, '"', '\\', '<', '\n'};
    fwrite(mark, 1, sizeof mark, stdout);
    fputc(0xFF, stderr);
    fputc(0, stderr);

    if (bonsai_is_over(walk))
        return bonsai_value(walk);

    bonsai_move moves[BONSAI_MAX_MOVES];
    int n = bonsai_moves(walk, moves);
    int maximizing = bonsai_whose_turn(walk) == BONSAI_TURN_MAX;
    double best = maximizing ? -INFINITY : INFINITY;

    for (int i = 0; i < n; i++) {
        bonsai_play(walk, moves[i]);
        double value = minimax(walk);
        bonsai_undo(walk);
        if (maximizing ? value > best : value < best)
            best = value;
    }
    return best;
}
