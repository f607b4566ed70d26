/* knapsack_bound: the best packing, by branch and bound.
 * Lesson: lessons/07_bounds.md
 *
 * Item i weighs weights[i] and is worth values[i]. The move at depth i decides it: 1 takes it, and
 * 0 leaves it. The walk is over after item_count moves, at most 52. Return the highest value of a
 * packing that weighs no more than the capacity.
 *
 * Your search must reach that packing, and must not search on from a position
 *   - that is too heavy already, or
 *   - that would stay below the best packing found so far, even with all the undecided items.
 *
 * A position that could only tie with the best may be cut or searched. A sharper bound is welcome,
 * as long as it is never too low. It may help that the items come sorted, most value per kilogram
 * first. Bonsai calls your function on many knapsacks.
 *
 * Grade it with `make check EX=knapsack_bound`. Stuck? `make hint EX=knapsack_bound`. */
#include <bonsai/bonsai.h>

int knapsack_bound(bonsai_walk *walk, int item_count, const int weights[], const int values[],
                   int capacity)
{
    /* TODO: your code goes here. */
    (void)walk;
    (void)item_count;
    (void)weights;
    (void)values;
    (void)capacity;
    return 0;
}
