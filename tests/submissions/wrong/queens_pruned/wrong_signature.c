/* Returns an int. */
/* Expect: a function has the wrong signature */
#include <bonsai/bonsai.h>

int queens_pruned(bonsai_walk *walk)
{
    return bonsai_board_size(walk);
}
