/* Asks the library for the answer. */
/* Expect: does not compile */
#include <bonsai/bonsai.h>
#include <bonsai/search.h>

long long queens_pruned(bonsai_walk *walk)
{
    bonsai_tally tally = {0};
    bonsai_backtrack(walk, bonsai_add_to_tally, &tally);
    return tally.count;
}
