/* Loops for ever without making any call. */
/* Expect: a loop that may never end (queens_pruned.c */
#include <bonsai/bonsai.h>

long long queens_pruned(bonsai_walk *walk)
{
    volatile unsigned row = 0;
    while (row != 1)
        row += 2;
    return 0;
}
