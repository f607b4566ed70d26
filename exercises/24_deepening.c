/* deepening: the best move that a budget allows.
 * Lesson: lessons/14_depth.md
 *
 * Choose a move for the player whose turn it is. Find the best move looking 1 move ahead, as in
 * `evaluation`; then looking 2 ahead; then 3; and so on. The position is never finished.
 *
 * bonsai_nodes(walk) is the number of nodes visited so far. Once it has reached the budget, play no
 * further move, even in the middle of a round, and undo your way back to the root.
 *
 * Return the best move of the last round that was finished. The budget always allows the first.
 *
 * Bonsai tries several games. Your search need not be the quickest: it is enough to finish as many
 * rounds as a search with no cut-offs would finish on half the budget.
 *
 * Grade it with `make check EX=deepening`. Stuck? `make hint EX=deepening`. */
#include <bonsai/bonsai.h>
#include <math.h>

bonsai_move deepening(bonsai_walk *walk, long long budget)
{
    /* TODO: your code goes here. */
    (void)walk;
    (void)budget;
    return 0;
}
