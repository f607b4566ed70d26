/* Recurses without playing a move. */
/* Expect: it ran out of stack */
#include <bonsai/bonsai.h>

long long queens_pruned(bonsai_walk *walk)
{
    bonsai_move rows[BONSAI_MAX_MOVES];
    return bonsai_moves(walk, rows) > 0 ? 1 + queens_pruned(walk) : 1;
}
