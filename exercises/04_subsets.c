/* subsets: four questions about one knapsack.
 * Lesson: lessons/02_backtracking.md
 *
 * A move takes or leaves the next item, and the walk is over when every item is decided. Then
 * bonsai_is_solution tells whether the packing fits, and bonsai_value what it is worth. No item is
 * worth less than 0, and the empty packing always fits.
 *
 * Write four searches. Each goes through all the finished packings, answers for those that fit,
 * and leaves the walk where it found it.
 *
 *   subsets_list   calls bonsai_report once on each of them.
 *   subsets_count  returns how many there are.
 *   subsets_sum    returns their values, added up.
 *   subsets_best   returns the highest of their values.
 *
 * Grade it with `make check EX=subsets`. Stuck? `make hint EX=subsets`. */
#include <bonsai/bonsai.h>

void subsets_list(bonsai_walk *walk)
{
    /* TODO: your code goes here. */
    (void)walk;
}

long long subsets_count(bonsai_walk *walk)
{
    /* TODO: your code goes here. */
    (void)walk;
    return 0;
}

double subsets_sum(bonsai_walk *walk)
{
    /* TODO: your code goes here. */
    (void)walk;
    return 0;
}

double subsets_best(bonsai_walk *walk)
{
    /* TODO: your code goes here. */
    (void)walk;
    return 0;
}
