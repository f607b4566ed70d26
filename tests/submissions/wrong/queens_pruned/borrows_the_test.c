/* Asks the library whether a row is safe. */
/* Expect: that test is yours to write (queens_pruned.c: */
#include <bonsai/bonsai.h>

long long queens_pruned(bonsai_walk *walk)
{
    return bonsai_is_promising(walk, 0);
}
