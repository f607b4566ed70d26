/* Allocates for ever. */
/* Expect: more memory than any exercise needs */
#include <bonsai/bonsai.h>
#include <stdlib.h>

long long queens_pruned(bonsai_walk *walk)
{
    while (malloc(1 << 24) != NULL) {
    }
    return bonsai_board_size(walk);
}
