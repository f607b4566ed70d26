/* Looks at the queens only when all are placed. */
/* Expect: The mistake: it prunes only at the leaves */
#include <bonsai/bonsai.h>

long long queens_pruned(bonsai_walk *walk)
{
    if (bonsai_is_over(walk)) {
        return bonsai_is_solution(walk);
    }
    long long count = 0;
    for (int row = 0; row < bonsai_board_size(walk); row++) {
        bonsai_play(walk, row);
        count += queens_pruned(walk);
        bonsai_undo(walk);
    }
    return count;
}
