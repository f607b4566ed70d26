/* Only one of the two diagonals is tested. */
/* Expect: The mistake: only one diagonal is tested */
#include <bonsai/bonsai.h>
#include <stdbool.h>

static bool is_safe(const bonsai_walk *walk, int row)
{
    int col = bonsai_depth(walk);
    for (int c = 0; c < col; c++) {
        int r = bonsai_move_at(walk, c);
        if (r == row)
            return false;
        if (r - row == col - c)
            return false;
    }
    return true;
}

long long queens_pruned(bonsai_walk *walk)
{
    if (bonsai_is_over(walk))
        return 1;

    bonsai_move rows[BONSAI_MAX_MOVES];
    int n = bonsai_moves(walk, rows);
    long long count = 0;
    for (int i = 0; i < n; i++) {
        if (!is_safe(walk, rows[i]))
            continue;
        bonsai_play(walk, rows[i]);
        count += queens_pruned(walk);
        bonsai_undo(walk);
    }
    return count;
}
