/* Allocates for ever. */
/* Expect: does it allocate for ever? (queens_pruned.c: */
#include <bonsai/bonsai.h>
#include <stdlib.h>

long long queens_pruned(bonsai_walk *walk)
{
    while (malloc(1 << 24) != NULL) {
    }
    return bonsai_board_size(walk);
}
