/* Asks the library whether a row is safe. */
/* Expect: bonsai_is_promising is switched off */
#include <bonsai/bonsai.h>

long long queens_pruned(bonsai_walk *walk)
{
    return bonsai_is_promising(walk, 0);
}
