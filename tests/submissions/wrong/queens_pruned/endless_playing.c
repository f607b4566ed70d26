/* Plays and undoes the same move for ever. */
/* Expect: far more work than the exercise needs */
#include <bonsai/bonsai.h>

long long queens_pruned(bonsai_walk *walk)
{
    for (;;) {
        bonsai_play(walk, 0);
        bonsai_undo(walk);
    }
}
