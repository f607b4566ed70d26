/* Returns an int. */
/* Expect: conflicting types */
#include <bonsai/bonsai.h>

int queens_pruned(bonsai_walk *walk)
{
    return bonsai_board_size(walk);
}
