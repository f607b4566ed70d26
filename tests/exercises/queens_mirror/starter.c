/* queens_mirror: N queens, searching half and doubling.
 * Lesson: lessons/05_sound_pruning.md
 *
 * The walk is that of queens_pruned: a move is a row, and puts a queen in the next column. This
 * time bonsai_is_promising(walk, row) will tell you, before you play a row, whether it is safe.
 *
 * A solution turned upside down is another solution. So if you have searched with the first queen
 * in row r, you know the count for row N - 1 - r, and must not search it too.
 *
 * Return the number of all solutions, for even and for odd N. Prune attacks as before.
 *
 * Grade it with `make check EX=queens_mirror`. Stuck? `make hint EX=queens_mirror`. */
#include <bonsai/bonsai.h>

long long queens_mirror(bonsai_walk *walk)
{
    /* TODO: your code goes here. */
    (void)walk;
    return 0;
}
